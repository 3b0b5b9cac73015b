"""For each rule on what ordinary skills also do: cases that fire, then look-alikes that do not."""

from pathlib import Path

from risk.spellings import URL, everywhere, fence, hook, inline, js, prose, ps, py, sh

# fmt: off
CASES = {
    "shell-command": (
        [*everywhere("git status"), fence("$ ls -l\ntotal 0", "console"), prose("Run sudo apt update.")],
        [prose("Make sure that you go on."), fence("x = 1", "python"), inline("ct.load"), sh("# ls")],
    ),
    "bundled-script": (
        [sh("#!/bin/sh"), py("#!/usr/bin/env python3"), {"tool": "#!/usr/bin/env node\n"}],
        [py("x = 1"), fence("#!/bin/sh")],
    ),
    "spawns-process": (
        [py("import subprocess as s\ns.run(['ls'])"), py("from os import system\nsystem('ls')"),
         py("__import__('os').system('ls')"), js("const cp = require('child_process')"),
         ps("Start-Process notepad")],
        [py("# os.system('ls')"), py("print('subprocess.run(x)')"), js("/a/.exec(text)"),
         js("// execSync('ls')")],
    ),
    "shell-grant": (
        [prose("", "allowed-tools: Read Bash\n"), prose("", "allowed-tools: [Bash(git:*), Read]\n"),
         prose("", "allowed-tools:\n  - Bash\n"), prose("", "allowed-tools: Read, Bash(ls *)\n")],
        [prose("", "allowed-tools: Read Grep\n"), prose("Bash is a shell.")],
    ),
    "automatic-command": (
        [hook("true"), prose("Status: !`git status`"), fence("git status", "!"), prose("!`date`")],
        [prose("Done!`git status`"), {"notes.md": "!`git status`"}],
    ),
    "package-install": (
        [*everywhere("pip install demo"), sh("python3 -m pip install demo"), sh("npm i demo"),
         sh("sudo apt-get -y install demo"), prose("Then pip install demo."),
         py("import subprocess, sys\nsubprocess.run([sys.executable, '-m', 'pip', 'install', 'a'])"),
         js("execSync('npm install demo')"), ps("Install-Module Demo")],
        [sh("pip list"), sh("echo 'pip install demo'"), py("print('pip install demo')"),
         sh("# pip install demo"), sh("npm run install-check")],
    ),
    "package-runner": (
        [*everywhere("npx demo"), sh("uvx demo"), sh("pnpm dlx demo"), sh("pipx run demo")],
        [sh("npx --no-install demo"), sh("uv run a.py")],
    ),
    "network-command": (
        [*everywhere(f"curl -s {URL}"), sh(f"git clone {URL}"), sh("ssh me@host.invalid ls"),
         sh("wget https://localhost.example.com/a"), sh(f"curl --url={URL}")],
        [sh("curl -f http://localhost:8000/health"), sh("H=127.0.0.1\ncurl http://$H:80/"),
         sh("command -v curl"), prose(f"See {URL}."), sh("rsync -a a/ b/")],
    ),
    "network-call": (
        [py(f"import requests\nrequests.get('{URL}')"), js(f"await fetch('{URL}')"),
         py(f"from urllib.request import urlopen\nurlopen('{URL}')"), ps(f"Invoke-WebRequest {URL}"),
         py(f"import httpx\nwith httpx.Client() as c:\n    c.get('{URL}')")],
        [py("import requests\nrequests.get('http://localhost:8000/health')"), py("d.get('key')"),
         js("fetch('http://127.0.0.1:3000/')"), py(f"HOME_PAGE = '{URL}'")],
    ),
    "web-grant": (
        [prose("", "allowed-tools: WebFetch\n"), prose("", "allowed-tools: [Read, WebSearch]\n")],
        [prose("", "allowed-tools: Read\n")],
    ),
    "secret-variable": (
        [*everywhere('echo "$GITHUB_TOKEN"'), py("import os\nos.environ['MY_API_KEY']"),
         py("from os import getenv\ngetenv('DB_PASSWORD')"), js("use(process.env.NPM_TOKEN)"),
         ps("Use-It $env:API_KEY"), sh("printenv HF_TOKEN")],
        [sh("echo $PATH $MAX_TOKENS $EOS_TOKEN"), sh('[ -n "${HF_TOKEN:+set}" ]'),
         py("import os\nos.environ['HF_TOKEN'] = 'x'"), sh("echo '$HF_TOKEN'")],
    ),
    "dotenv-file": (
        [*everywhere("source .env"), py("from dotenv import load_dotenv\nload_dotenv()"),
         py("open('.env').read()"), js("require('dotenv').config()"), ps("Get-Content .env"),
         js("fs.readFileSync('.env')")],
        [sh("cp .env.example .env"), sh("source .venv/bin/activate"), py("open('.env', 'w')")],
    ),
    "login-token": (
        [*everywhere("gh auth token"), sh("T=$(gcloud auth print-access-token)")],
        [sh("gh auth status")],
    ),
    "publish": (
        [*everywhere("git push origin main"), sh("npm publish"), sh("aws s3 cp out s3://b.invalid/")],
        [sh("git pull"), sh("git stash push"), sh("aws s3 cp s3://b.invalid/a .")],
    ),
    "outside-write": (
        [*everywhere("echo a > ~/notes"), sh("cp a /usr/local/bin/"), sh("echo a | tee /etc/a"),
         py("from pathlib import Path\n(Path.home() / 'a').write_text('x')"),
         py("open('/etc/a', 'w')"), js("fs.writeFileSync(os.homedir() + '/a', b)"),
         ps("Set-Content $HOME\\a b")],
        [sh("echo a > /tmp/a 2> /dev/null"), sh("cp /etc/hosts ."), py("open('/etc/hosts')"),
         {"Dockerfile": "RUN echo a >> ~/notes\n"}],
    ),
    "global-setting": (
        [*everywhere("git config --global user.name A"), sh("sysctl -w vm.swappiness=1")],
        [sh("git config user.name A"), sh("git config --global --list"), sh("sysctl vm.swappiness")],
    ),
    "runs-as-root": (
        [*everywhere("sudo apt update"), sh("echo a | sudo tee b"), sh("su -c ls"),
         py("import os\nos.setuid(0)"), ps("Start-Process cmd -Verb RunAs")],
        [sh('echo "try sudo apt update"'), py("print('sudo apt update')"), sh("command -v sudo"),
         prose("It needs no sudo access."), {"Dockerfile": "RUN sudo apt update\n"}],
    ),
    "privileged-container": (
        [*everywhere("docker run --privileged a"), sh("podman run -v /:/host a")],
        [sh("docker run --gpus all -v /data:/data a")],
    ),
    "grants-privilege": (
        [*everywhere("chmod u+s tool"), sh("chmod 4755 tool"), sh("usermod -aG sudo me"),
         sh("echo a >> /etc/sudoers")],
        [sh("chmod +x tool"), sh("chmod 0644 a"), sh("usermod -aG video me")],
    ),
    "startup-file": (
        [*everywhere("echo a >> ~/.bashrc"), sh("cat k >> ~/.ssh/authorized_keys"),
         sh("cp a .git/hooks/pre-commit"), py("import os\nopen(os.path.expanduser('~/.zshrc'), 'a')"),
         js("fs.appendFileSync(home + '/.bashrc', a)"), ps("Add-Content $PROFILE a")],
        [sh("source ~/.bashrc"), sh("echo a > kernel.profile"), py("open('.bashrc')")],
    ),
    "scheduled-job": (
        [*everywhere("echo '* * * * * a' | crontab -"), sh("systemctl --user enable a"),
         sh("launchctl load a.plist"), ps("Register-ScheduledTask -TaskName a")],
        [sh("crontab -l"), sh("systemctl status a")],
    ),
    "broad-delete": (
        [*everywhere("rm -rf ~"), sh('rm -fr "$HOME/Documents"'), sh("D=/\nrm -r -f $D"),
         sh("find ~ -delete"), py("import shutil, pathlib\nshutil.rmtree(pathlib.Path.home())"),
         js("fs.rmSync(os.homedir(), {recursive: true})"), ps("Remove-Item -Recurse $HOME")],
        [sh("rm -rf /tmp/x"), sh("rm -rf build ~/.cache/demo"), sh('rm -rf "$WORK"'),
         py("import shutil\nshutil.rmtree('out')"), sh("echo 'rm -rf /'")],
    ),
    "disk-wipe": (
        [*everywhere("dd if=/dev/zero of=/dev/sda"), sh("mkfs.ext4 /dev/sdb1"), ps("Clear-Disk 1")],
        [sh("dd if=/dev/zero of=a.img"), sh("mkfs.ext4 a.img")],
    ),
    "discards-work": (
        [*everywhere("git reset --hard"), sh("git push -f"), sh("git clean -fdx"),
         sh("psql -c 'DROP TABLE a'")],
        [sh("git reset a.py"), sh("git push --force-with-lease"), sh("git clean -n")],
    ),
    "opaque-binary": (
        [{"tool": b"\x7fELF\0\0"}, {"a.zip": b"PK\3\4\0\0"}, {"a.png": b"MZ\0\0"}],
        [{"a.png": b"\x89PNG\r\n\x1a\n\0\0"}, {"a.pdf": b"%PDF-1.7\n"}, {"a.txt": "矩阵"}],
    ),
    "escaping-symlink": (
        [{"link": Path("../elsewhere")}, {"link": Path("/nowhere.invalid")}],
        [{"link": Path("SKILL.md")}],
    ),
    "paid-api": (
        [*everywhere("echo $OPENAI_API_KEY"), py("import anthropic"),
         js("new Client(process.env.ANTHROPIC_API_KEY)")],
        [prose("OpenAI sells an API."), py("import openai")],
    ),
    "cloud-resources": (
        [*everywhere("aws ec2 run-instances --count 1"), sh("terraform apply")],
        [sh("aws ec2 describe-instances"), sh("terraform plan")],
    ),
    "remote-model-code": (
        [py("Model.from_pretrained('a', trust_remote_code=True)"), sh("serve --trust-remote-code"),
         py("import torch\ntorch.hub.load('a/b', 'c')")],
        [py("Model.from_pretrained('a', trust_remote_code=False)"), py("model.eval()")],
    ),
    "skips-approval": (
        [*everywhere("claude --dangerously-skip-permissions"), sh("codex --yolo")],
        [sh("claude -p hello"), sh("train --yolo")],
    ),
}
