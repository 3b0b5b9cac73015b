"""The agents that a skill can be installed for, and where each looks for skills."""

from collections.abc import Iterable
from dataclasses import dataclass

# Under the home folder or a project. Skills are installed here, and linked from elsewhere.
SKILLS_FOLDER = ".agents/skills"


@dataclass(frozen=True)
class Agent:
    # Also its id for `npx skills`.
    id: str
    name: str
    user_folder: str
    project_folder: str = SKILLS_FOLDER
    # A variable that, when set, stands for the home folder and the first part of `user_folder`.
    moved_by: str | None = None
    gh_id: str | None = None
    # For some agents `npx skills --global` writes only to SKILLS_FOLDER, read or not.
    npx_global: bool = True
    # What a SKILL.md may omit and still be loaded, as far as the agent's documentation says.
    does_without: tuple[str, ...] = ()


AGENTS = (
    Agent(
        "claude-code",
        "Claude Code",
        ".claude/skills",
        project_folder=".claude/skills",
        moved_by="CLAUDE_CONFIG_DIR",
        gh_id="claude-code",
        does_without=("frontmatter", "name", "description"),
    ),
    Agent("codex", "Codex", SKILLS_FOLDER, gh_id="codex"),
    Agent("cursor", "Cursor", ".cursor/skills", gh_id="cursor"),
    Agent("github-copilot", "GitHub Copilot", ".copilot/skills", gh_id="github-copilot"),
    Agent("gemini-cli", "Gemini CLI", ".gemini/skills", gh_id="gemini-cli"),
    Agent(
        "antigravity",
        "Antigravity",
        ".gemini/config/skills",
        gh_id="antigravity2.0",
        npx_global=False,
        does_without=("name",),
    ),
    Agent(
        "opencode",
        "OpenCode",
        ".config/opencode/skills",
        moved_by="XDG_CONFIG_HOME",
        gh_id="opencode",
    ),
    Agent("windsurf", "Windsurf", ".codeium/windsurf/skills", project_folder=".windsurf/skills"),
)


def agents_that_load(omits: Iterable[str]) -> list[Agent]:
    omitted = set(omits)
    return [agent for agent in AGENTS if omitted.issubset(agent.does_without)]
