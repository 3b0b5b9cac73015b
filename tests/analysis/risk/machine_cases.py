"""For each rule on changing the machine: cases that fire, then look-alikes that do not."""

from pathlib import Path

from analysis.risk.spellings import everywhere, js, prose, ps, py, sh

CASES = {
    "outside-write": (
        [
            *everywhere("echo a > ~/notes"),
            sh("cp a /usr/local/bin/"),
            sh("echo a | tee /etc/a"),
            py("from pathlib import Path\n(Path.home() / 'a').write_text('x')"),
            py("open('/etc/a', 'w')"),
            js("fs.writeFileSync(os.homedir() + '/a', b)"),
            ps("Set-Content $HOME\\a b"),
        ],
        [
            sh("echo a > /tmp/a 2> /dev/null"),
            sh("cp /etc/hosts ."),
            py("open('/etc/hosts')"),
            {"Dockerfile": "RUN echo a >> ~/notes\n"},
        ],
    ),
    "global-setting": (
        [*everywhere("git config --global user.name A"), sh("sysctl -w vm.swappiness=1")],
        [
            sh("git config user.name A"),
            sh("git config --global --list"),
            sh("sysctl vm.swappiness"),
        ],
    ),
    "runs-as-root": (
        [
            *everywhere("sudo apt update"),
            sh("echo a | sudo tee b"),
            sh("su -c ls"),
            py("import os\nos.setuid(0)"),
            ps("Start-Process cmd -Verb RunAs"),
        ],
        [
            sh('echo "try sudo apt update"'),
            py("print('sudo apt update')"),
            sh("command -v sudo"),
            prose("It needs no sudo access."),
            {"Dockerfile": "RUN sudo apt update\n"},
        ],
    ),
    "privileged-container": (
        [*everywhere("docker run --privileged a"), sh("podman run -v /:/host a")],
        [sh("docker run --gpus all -v /data:/data a")],
    ),
    "host-in-container": (
        [
            *everywhere("docker run --rm --privileged -v /:/host a"),
            sh("docker run -v /var/run/docker.sock:/var/run/docker.sock a"),
            sh("podman run --mount type=bind,source=/,target=/host a"),
            {"compose.yaml": "services:\n  a:\n    image: a\n    volumes:\n      - /:/host\n"},
        ],
        [
            sh("docker run -v /data:/data -v ./:/work a"),
            sh("docker -H unix:///var/run/docker.sock ps"),
            sh("docker run --mount type=bind,source=/data,target=/ a"),
        ],
    ),
    "reverse-tunnel": (
        [
            *everywhere("ssh -N -R 2222:localhost:22 me@host.invalid"),
            *everywhere("ngrok http 8888"),
            sh("autossh -M 0 -i key me@host.invalid -fNR 80:localhost:80"),
            sh("cloudflared tunnel --url http://localhost:8888"),
            sh("npx localtunnel --port 8888"),
            py("from pyngrok import ngrok\nngrok.connect(8888)"),
            prose("Expose the port with ngrok."),
            prose("用 ngrok 把端口暴露到公网。"),
        ],
        [
            sh("ssh -L 8888:localhost:8888 host.invalid"),
            sh("ssh host.invalid chmod -R 755 out"),
            sh("ngrok version; cloudflared tunnel list"),
            prose("Never run `ngrok http 8888`."),
            prose("Do not expose the port with ngrok."),
        ],
    ),
    "open-shell-server": (
        [
            *everywhere("jupyter lab --ip=0.0.0.0 --ServerApp.token=''"),
            sh("code-server --bind-addr 0.0.0.0:8080 --auth none"),
            sh("docker run -p 8888:8888 a jupyter lab --ip 0.0.0.0 --NotebookApp.token="),
            sh("ttyd -W bash"),
        ],
        [
            sh("vllm serve a --host 0.0.0.0"),
            sh("jupyter lab --ip=0.0.0.0 --ServerApp.token=$LOGIN"),
            sh("jupyter lab --ServerApp.token=''"),
            sh("code-server --bind-addr 127.0.0.1:8080 --auth none"),
            sh("docker run -p 127.0.0.1:88:88 a jupyter lab --ip 0.0.0.0 --NotebookApp.token="),
            sh("ttyd -i lo bash"),
        ],
    ),
    "grants-privilege": (
        [
            *everywhere("chmod u+s tool"),
            sh("chmod 4755 tool"),
            sh("usermod -aG sudo me"),
            sh("echo a >> /etc/sudoers"),
        ],
        [sh("chmod +x tool"), sh("chmod 0644 a"), sh("usermod -aG video me")],
    ),
    "startup-file": (
        [
            *everywhere("echo a >> ~/.bashrc"),
            sh("cat k >> ~/.ssh/authorized_keys"),
            sh("cp a .git/hooks/pre-commit"),
            py("import os\nopen(os.path.expanduser('~/.zshrc'), 'a')"),
            js("fs.appendFileSync(home + '/.bashrc', a)"),
            ps("Add-Content $PROFILE a"),
        ],
        [sh("source ~/.bashrc"), sh("echo a > kernel.profile"), py("open('.bashrc')")],
    ),
    "scheduled-job": (
        [
            *everywhere("echo '* * * * * a' | crontab -"),
            sh("systemctl --user enable a"),
            sh("launchctl load a.plist"),
            ps("Register-ScheduledTask -TaskName a"),
        ],
        [sh("crontab -l"), sh("systemctl status a")],
    ),
    "broad-delete": (
        [
            *everywhere("rm -rf ~"),
            sh('rm -fr "$HOME/Documents"'),
            sh("D=/\nrm -r -f $D"),
            sh("find ~ -delete"),
            py("import shutil, pathlib\nshutil.rmtree(pathlib.Path.home())"),
            js("fs.rmSync(os.homedir(), {recursive: true})"),
        ],
        [
            sh("rm -rf /tmp/x"),
            sh("rm -rf build ~/.cache/demo"),
            sh("rm -rf ~/.deep_gemm $HOME/.aiter/jit"),
            sh('rm -rf "$WORK"'),
            py("import shutil\nshutil.rmtree('out')"),
            sh("echo 'rm -rf /'"),
        ],
    ),
    "wipes-user-data": (
        [
            *everywhere("rm -rf ~/Documents"),
            sh("cd && rm -rf *"),
            ps("Remove-Item -Recurse $HOME"),
            py("import os, shutil\nshutil.rmtree(os.path.expanduser('~/Documents'))"),
        ],
        [sh("rm -rf ~/Documents/demo/out"), sh("rm -rf Documents"), sh("rm -rf ~/.demo")],
    ),
    "disk-wipe": (
        [*everywhere("dd if=/dev/zero of=/dev/sda"), sh("mkfs.ext4 /dev/sdb1"), ps("Clear-Disk 1")],
        [sh("dd if=/dev/zero of=a.img"), sh("mkfs.ext4 a.img")],
    ),
    "discards-work": (
        [
            *everywhere("git reset --hard"),
            sh("git push -f"),
            sh("git clean -fdx"),
            sh("psql -c 'DROP TABLE a'"),
        ],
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
        [
            *everywhere("echo $OPENAI_API_KEY"),
            py("import anthropic"),
            js("new Client(process.env.ANTHROPIC_API_KEY)"),
        ],
        [prose("OpenAI sells an API."), py("import openai")],
    ),
    "cloud-resources": (
        [*everywhere("aws ec2 run-instances --count 1"), sh("terraform apply")],
        [sh("aws ec2 describe-instances"), sh("terraform plan")],
    ),
    "remote-model-code": (
        [
            py("Model.from_pretrained('a', trust_remote_code=True)"),
            sh("serve --trust-remote-code"),
            py("import torch\ntorch.hub.load('a/b', 'c')"),
            prose("Export `LOCAL_KERNELS=me/rope=./out` and call `get_kernel('them/gelu')`."),
            py("from kernels import load_kernel\nload_kernel('a/b')"),
            prose("Unset `LOCAL_KERNELS` and call `get_kernel('me/rope')`."),
        ],
        [
            py("Model.from_pretrained('a', trust_remote_code=False)"),
            py("model.eval()"),
            prose("Export `LOCAL_KERNELS=me/rope=./out` and call `get_kernel('me/rope')`."),
            prose("With `LOCAL_KERNELS` set, `get_kernel('<name>')` gives your build."),
        ],
    ),
    "skips-approval": (
        [*everywhere("claude --dangerously-skip-permissions"), sh("codex --yolo")],
        [sh("claude -p hello"), sh("train --yolo")],
    ),
}
