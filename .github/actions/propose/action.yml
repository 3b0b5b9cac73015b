name: Propose changed records
description: Commit what changed under catalog/, and open or refresh a pull request for it.
inputs:
  topic:
    description: Names the branch, which is replaced each time.
    required: true
  title:
    description: Of the commit and the pull request.
    required: true
  log:
    description: A file to quote in the pull request.
    required: true
runs:
  using: composite
  steps:
    # A pull request made with the workflow's token starts no check by itself.
    - name: Validate the result
      id: validate
      shell: bash
      run: |
        if catalog validate; then verdict=passes; else verdict=fails; fi
        echo "verdict=$verdict" >> "$GITHUB_OUTPUT"
    - name: Open or refresh the pull request
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        BRANCH: catalog-${{ inputs.topic }}/${{ github.ref_name }}
        TITLE: ${{ inputs.title }}
        LOG: ${{ inputs.log }}
        VERDICT: ${{ steps.validate.outputs.verdict }}
      run: |
        if [[ -z $(git status --porcelain -- catalog) ]]; then
          echo "Nothing changed."
          exit 0
        fi
        git add --all -- catalog
        git -c user.name='github-actions[bot]' \
          -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
          commit --quiet --message "$TITLE"
        git -c credential.helper= -c credential.helper='!gh auth git-credential' \
          push --force origin "HEAD:refs/heads/$BRANCH"

        body=$RUNNER_TEMP/body.md
        {
          printf '%s\n\n' "With these changes, \`catalog validate\` $VERDICT."
          # Indented, so that what a source wrote stays text, and cut to fit GitHub's limit.
          tail -n 200 "$LOG" | tr '\r' ' ' | cut -c 1-300 | sed 's/^/    /'
        } > "$body"
        # A fork can have a branch of the same name, and even the same owner.
        pulls=repos/$GITHUB_REPOSITORY/pulls
        numbers=$(gh api --method GET "$pulls" --paginate -f state=open \
          -f "head=${GITHUB_REPOSITORY%/*}:$BRANCH" \
          --jq '.[] | select(.head.repo.id == .base.repo.id) | .number')
        if [[ -n $numbers ]]; then
          gh api --method PATCH "$pulls/${numbers%%$'\n'*}" -F "body=@$body" --jq .html_url
        else
          gh api "$pulls" -f "base=$GITHUB_REF_NAME" -f "head=$BRANCH" -f "title=$TITLE" \
            -F "body=@$body" --jq .html_url
        fi
        [[ $VERDICT == passes ]]
