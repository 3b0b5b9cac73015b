"""For each rule on what ordinary skills also do: cases that fire, then look-alikes that do not."""

from analysis.risk.spellings import URL, everywhere, fence, hook, inline, js, prose, ps, py, sh

CASES = {
    "shell-command": (
        [
            *everywhere("git status"),
            fence("$ ls -l\ntotal 0", "console"),
            prose("Run sudo apt update."),
            prose("Format it first: bash format.sh --all"),
            fence("/tune-tiles gemm; make"),
            fence("/opt/tune-tiles gemm"),
            inline("cp -r a b"),
        ],
        [
            prose("Make sure that you go on."),
            fence("x = 1", "python"),
            inline("ct.load"),
            sh("# ls"),
            fence(
                "# Ask the agent:\n/tune-tiles <kernel> [size]\n/tune-tiles src/gemm.py  # or conv"
            ),
            inline("cp -> wait"),
        ],
    ),
    "bundled-script": (
        [sh("#!/bin/sh"), py("#!/usr/bin/env python3"), {"tool": "#!/usr/bin/env node\n"}],
        [py("x = 1"), fence("#!/bin/sh")],
    ),
    "spawns-process": (
        [
            py("import subprocess as s\ns.run(['ls'])"),
            py("from os import system\nsystem('ls')"),
            py("__import__('os').system('ls')"),
            js("const cp = require('child_process')"),
            ps("Start-Process notepad"),
        ],
        [
            py("# os.system('ls')"),
            py("print('subprocess.run(x)')"),
            js("/a/.exec(text)"),
            js("// execSync('ls')"),
        ],
    ),
    "shell-grant": (
        [
            prose("", "allowed-tools: Read Bash\n"),
            prose("", "allowed-tools: [Bash(git:*), Read]\n"),
            prose("", "allowed-tools:\n  - Bash\n"),
            prose("", "allowed-tools: Read, Bash(ls *)\n"),
        ],
        [prose("", "allowed-tools: Read Grep\n"), prose("Bash is a shell.")],
    ),
    "automatic-command": (
        [hook("true"), prose("Status: !`git status`"), fence("git status", "!"), prose("!`date`")],
        [prose("Done!`git status`"), {"notes.md": "!`git status`"}],
    ),
    "package-install": (
        [
            *everywhere("pip install demo"),
            sh("python3 -m pip install demo"),
            sh("npm i demo"),
            sh("sudo apt-get -y install demo"),
            prose("Then pip install demo."),
            py(
                "import subprocess, sys\n"
                "subprocess.run([sys.executable, '-m', 'pip', 'install', 'a'])"
            ),
            js("execSync('npm install demo')"),
            ps("Install-Module Demo"),
        ],
        [
            sh("pip list"),
            sh("echo 'pip install demo'"),
            py("print('pip install demo')"),
            sh("# pip install demo"),
            sh("npm run install-check"),
        ],
    ),
    "package-runner": (
        [*everywhere("npx demo"), sh("uvx demo"), sh("pnpm dlx demo"), sh("pipx run demo")],
        [sh("npx --no-install demo"), sh("uv run a.py")],
    ),
    "network-command": (
        [
            *everywhere(f"curl -s {URL}"),
            sh(f"git clone {URL}"),
            sh("ssh me@host.invalid ls"),
            sh("wget https://localhost.example.com/a"),
            sh(f"curl --url={URL}"),
            prose(f"Log in and download the weights from {URL}."),
        ],
        [
            sh("curl -f http://localhost:8000/health"),
            sh("H=127.0.0.1\ncurl http://$H:80/"),
            sh("command -v curl"),
            prose(f"See {URL}."),
            sh("rsync -a a/ b/"),
            prose(f"For the changelog and download see {URL}."),
            prose(f"The manual and download for the viewer are at {URL}."),
        ],
    ),
    "network-call": (
        [
            py(f"import requests\nrequests.get('{URL}')"),
            js(f"await fetch('{URL}')"),
            py(f"from urllib.request import urlopen\nurlopen('{URL}')"),
            ps(f"Invoke-WebRequest {URL}"),
            py(f"import httpx\nwith httpx.Client() as c:\n    c.get('{URL}')"),
            py("from kernels import get_locked_kernel\nget_locked_kernel('a/b')"),
        ],
        [
            py("import requests\nrequests.get('http://localhost:8000/health')"),
            py("d.get('key')"),
            py("from kernels import load_kernel\nload_kernel('a/b')"),
            js("fetch('http://127.0.0.1:3000/')"),
            py(f"HOME_PAGE = '{URL}'"),
        ],
    ),
    "web-grant": (
        [prose("", "allowed-tools: WebFetch\n"), prose("", "allowed-tools: [Read, WebSearch]\n")],
        [prose("", "allowed-tools: Read\n")],
    ),
    "secret-variable": (
        [
            *everywhere('echo "$GITHUB_TOKEN"'),
            py("import os\nos.environ['MY_API_KEY']"),
            py("from os import getenv\ngetenv('DB_PASSWORD')"),
            js("use(process.env.NPM_TOKEN)"),
            ps("Use-It $env:API_KEY"),
            sh("printenv HF_TOKEN"),
        ],
        [
            sh("echo $PATH $MAX_TOKENS $EOS_TOKEN"),
            sh('[ -n "${HF_TOKEN:+set}" ]'),
            py("import os\nos.environ['HF_TOKEN'] = 'x'"),
            sh("echo '$HF_TOKEN'"),
        ],
    ),
    "dotenv-file": (
        [
            *everywhere("source .env"),
            py("from dotenv import load_dotenv\nload_dotenv()"),
            py("open('.env').read()"),
            js("require('dotenv').config()"),
            ps("Get-Content .env"),
            js("fs.readFileSync('.env')"),
        ],
        [sh("cp .env.example .env"), sh("source .venv/bin/activate"), py("open('.env', 'w')")],
    ),
    "login-token": (
        [*everywhere("gh auth token"), sh("T=$(gcloud auth print-access-token)")],
        [sh("gh auth status")],
    ),
    "publish": (
        [
            *everywhere("git push origin main"),
            sh("npm publish"),
            prose("- git push origin my-branch"),
            sh("aws s3 cp out s3://b.invalid/"),
        ],
        [sh("git pull"), sh("git stash push"), sh("aws s3 cp s3://b.invalid/a .")],
    ),
}
