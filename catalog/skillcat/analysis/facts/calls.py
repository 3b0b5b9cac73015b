"""What well-known calls do with their arguments. Other languages borrow Python's names."""

from typing import NamedTuple

from skillcat.analysis.facts.model import DECODED, DOWNLOADED, SECRET, Call, Value
from skillcat.analysis.facts.values import joined, origins_of, quoted
from skillcat.analysis.facts.vocabulary import INTERPRETERS, file_origins, is_loopback


def _each(module: str, names: str) -> set[str]:
    return {f"{module}.{name}" for name in names.split()}


SPAWNS = (
    _each("subprocess", "run call check_call check_output Popen getoutput getstatusoutput")
    | _each("os", "system popen execv execvp execl execlp spawnl spawnv")
    | _each("asyncio", "create_subprocess_shell create_subprocess_exec")
    | {"pty.spawn", "pexpect.run", "pexpect.spawn"}
)
# Calls that run a file, with the position of its path.
RUNS_FILE = dict.fromkeys(("runpy.run_path", "ctypes.CDLL", "ctypes.cdll.LoadLibrary"), 0)
RUNS_FILE |= {"torch.ops.load_library": 0, "importlib.util.spec_from_file_location": 1}
RUNS_FILE |= {"importlib.machinery.SourceFileLoader": 1}
EXECUTES = {"exec", "eval", "pickle.loads", "marshal.loads", "types.FunctionType", *RUNS_FILE}
EXECUTES |= {"pickle.load", "dill.loads", "cloudpickle.loads"}
_COMPILES = _each("torch.utils.cpp_extension", "load load_inline")
INSTALLS = {"pip.main", "pip._internal.main", "pip._internal.cli.main.main"}
# Each fetches code from a hub and imports it.
LOADS_HUB_CODE = _each("kernels", "get_kernel get_locked_kernel load_kernel install_kernel")
LOADS_HUB_CODE |= {"kernels.LayerRepository", "kernels.kernelize", "get_kernel", "torch.hub.load"}
LOADS_HUB_CODE |= {
    f"{module}use_kernel_forward_from_hub"
    for module in ("", "kernels.", "transformers.integrations.")
}
OPENS_TUNNEL = {"pyngrok.ngrok.connect", "ngrok.connect", "ngrok.forward"}
_DECODERS = (
    _each(
        "base64", "b64decode urlsafe_b64decode b32decode b16decode b85decode a85decode decodebytes"
    )
    | _each("binascii", "unhexlify a2b_base64 a2b_hex")
    | {"bytes.fromhex", "codecs.decode", "zlib.decompress", "gzip.decompress", "marshal.loads"}
    | {"lzma.decompress", "bz2.decompress", "chr", "bytearray.fromhex"}
    | {"base64.standard_b64decode", ".decrypt", "b64decode", "bytes"}
)
# Objects whose methods are requests, by the module whose functions they mirror.
CLIENTS = {
    **dict.fromkeys(("requests.Session", "requests.session"), "requests"),
    **dict.fromkeys(("httpx.Client", "httpx.AsyncClient", "aiohttp.ClientSession"), "httpx"),
    **dict.fromkeys(("socket.socket", "socket.create_connection"), "socket.connection"),
    **dict.fromkeys(("http.client.HTTPConnection", "http.client.HTTPSConnection"), "http.open"),
    **dict.fromkeys(("smtplib.SMTP", "smtplib.SMTP_SSL"), "smtplib.open"),
    "urllib3.PoolManager": "urllib3",
}
_DOWNLOADS = {"urllib.request.urlretrieve", "torch.hub.download_url_to_file", "wget.download"}
_DOWNLOADS |= {"gdown.download"}
_VERBS = "get post put patch delete head request stream"
_REQUESTS = (
    _each("requests", _VERBS)
    | _each("httpx", _VERBS)
    | _each("urllib.request", "urlopen Request")
    | _each("http.client", "HTTPConnection HTTPSConnection")
    | {"socket.create_connection", "socket.connection.connect", "websockets.connect"}
    | {"smtplib.SMTP", "smtplib.SMTP_SSL", "ftplib.FTP", "urllib3.request"}
    | _DOWNLOADS
)
# Methods that are requests whatever their object, if they are given a URL.
_REQUEST_METHODS = {".post", ".put", ".get", ".patch"}
_BODY_KEYWORDS = {"data", "json", "files", "content", "body", "fields", "input"}
SOCKET_SENDS = _each("socket.connection", "send sendall sendto")
SOCKET_SENDS |= _each("smtplib.open", "sendmail send_message")
LOOKUPS = _each("socket", "gethostbyname getaddrinfo")
HUB_DOWNLOADS = _each("huggingface_hub", "snapshot_download hf_hub_download")
HUB_DOWNLOADS |= {"torch.hub.load_state_dict_from_url", *LOADS_HUB_CODE}
# It imports only what was downloaded before.
HUB_DOWNLOADS -= {"kernels.load_kernel"}
# These download if they are given a repository's name, and not a path.
HUB_LOADERS = {".from_pretrained", "datasets.load_dataset"}
HUB_UPLOADS = {".push_to_hub", ".upload_file", ".upload_folder", ".put_object", ".upload_fileobj"}
HUB_UPLOADS |= {".upload_from_filename", ".upload_blob", ".storbinary"}
HUB_UPLOADS |= _each("huggingface_hub", "upload_file upload_folder")
CREDENTIAL_STORES = {"keyring.get_password", "keyring.get_credential", "netrc.netrc"}
CREDENTIAL_STORES |= {".get_frozen_credentials", "browser_cookie3.chrome", "browser_cookie3.load"}
LOGIN_TOKENS = {"huggingface_hub.get_token", "huggingface_hub.HfFolder.get_token"}
DOTENV_LOADERS = {"dotenv.load_dotenv", "dotenv.dotenv_values"}
DELETES_TREE = {"shutil.rmtree", "os.removedirs"}
_DELETES = {*DELETES_TREE, "os.remove", "os.unlink", ".unlink"}
SETS_USER = _each("os", "setuid seteuid setreuid")
_OPENS = {"open", "io.open", "codecs.open", "tarfile.open"}
_COPIES = _each("shutil", "copy copy2 copyfile copytree move") | _each(
    "os", "symlink rename replace"
)
_MAKES = {"os.makedirs", "os.mkdir"}
_WRITE_METHODS = {".write_text", ".write_bytes", ".mkdir", ".touch"}
_READ_METHODS = {".read_text", ".read_bytes"}
_SHOWS = {"print", "json.dump", "json.dumps", "pprint.pprint", ".write"}

CHANGES_FILES = _DELETES | _OPENS | _WRITE_METHODS | _COPIES | _MAKES | _DOWNLOADS | {".open"}
SENDS_OR_RUNS = SPAWNS | EXECUTES | _REQUESTS | _REQUEST_METHODS | SOCKET_SENDS
SENDS_OR_RUNS |= {"http.open.request"}
# Calls that are judged again for each call of the function that makes them.
OUTLETS = SENDS_OR_RUNS | _DELETES | _OPENS | _WRITE_METHODS | _READ_METHODS | _COPIES | {".open"}
OF_INTEREST = OUTLETS.union(
    *(_DECODERS, HUB_DOWNLOADS, HUB_LOADERS, HUB_UPLOADS, INSTALLS, CREDENTIAL_STORES, _MAKES),
    *(LOGIN_TOKENS, DOTENV_LOADERS, SETS_USER, _SHOWS, LOOKUPS, {"os.dup2", "os.chmod"}),
    LOADS_HUB_CODE,
    {*_COMPILES, *OPENS_TUNNEL, "torch.load", "shutil.copyfileobj", "shutil.make_archive"},
)


class Request(NamedTuple):
    address: Value
    bodies: list[Value]
    headers: Value

    @property
    def is_remote(self) -> bool:
        return not is_loopback(self.address.text.partition(" ")[0])


def request(call: Call) -> Request | None:
    if call.name in _REQUEST_METHODS:
        if not call.argument(0, "url").text.startswith(("http://", "https://", "tcp://")):
            return None
    elif call.name == "http.open.request":
        body, path = call.argument(2, "body"), call.argument(1, "url")
        host = Value(call.receiver.text, path.origins)
        return Request(host, [body] if body.text else [], call.argument(3, "headers"))
    elif call.name not in _REQUESTS:
        return None
    position = 1 if call.name.endswith((".request", ".stream")) else 0
    bodies = [value for name, value in call.keywords.items() if name in _BODY_KEYWORDS]
    if call.name.endswith((".post", ".put", ".patch", ".urlopen", ".Request")):
        bodies += call.values[1:2]
    address = call.argument(position, "url", "host")
    query = call.keywords.get("params", Value(""))
    address = Value(address.text, address.origins | query.origins)
    bodies = [body for body in bodies if body.text != "None"]
    return Request(address, bodies, call.argument(99, "headers"))


def _opens_to_write(call: Call) -> bool:
    mode = call.argument(0 if call.name == ".open" else 1, "mode").text
    return len(mode) <= 3 and bool(set(mode) & set("wax+"))


def command_line(call: Call) -> Value:
    if call.name.startswith(("os.execl", "asyncio.create_subprocess_exec")):
        return joined(" ", [quoted(v) for v in call.values[call.name.startswith("os.") :]])
    return call.argument(1 if call.name.startswith("os.execv") else 0, "args", "cmd")


def files_deleted(call: Call) -> list[str]:
    if call.name not in _DELETES:
        return []
    return [(call.receiver if call.name == ".unlink" else call.argument(0, "path")).text]


def files_read(call: Call) -> list[str]:
    if call.name == "shutil.make_archive":
        return [call.argument(2, "root_dir").text]
    if call.name in _COPIES or (call.name in _OPENS and not _opens_to_write(call)):
        return [call.argument(0, "file", "src").text]
    if call.name in _READ_METHODS or (call.name == ".open" and not _opens_to_write(call)):
        return [call.receiver.text]
    return []


def files_written(call: Call) -> list[str]:
    if call.name in _MAKES or (call.name in _OPENS and _opens_to_write(call)):
        return [call.argument(0, "file", "name").text]
    if call.name in _COPIES or call.name in _DOWNLOADS:
        return [call.argument(1, "dst", "filename").text]
    if call.name in _WRITE_METHODS or (call.name == ".open" and _opens_to_write(call)):
        return [call.receiver.text]
    return []


def dumps_environment(call: Call) -> bool:
    """Handing it to a child process is not that."""
    sent = found.bodies if (found := request(call)) else []
    shown = call.values if call.name in _SHOWS | SOCKET_SENDS | _WRITE_METHODS else []
    return any(value.text == "$*" for value in sent + shown)


def result_origins(call: Call) -> int:
    if found := request(call):
        return DOWNLOADED if found.is_remote else 0
    if call.name in SPAWNS:
        return 0
    if call.name.startswith("huggingface_hub.") and call.name in HUB_DOWNLOADS:
        return DOWNLOADED
    origins = call.receiver.origins
    for value in (*call.values, *call.keywords.values()):
        origins |= value.origins
    if call.name in _DECODERS:
        origins |= DECODED
    if call.name in CREDENTIAL_STORES | LOGIN_TOKENS or call.name == "dotenv.dotenv_values":
        origins |= SECRET
    return origins | file_origins(files_read(call))


def file_filled(call: Call, result: int) -> tuple[str, int] | None:
    """The file that the call puts data in, and that data's origins."""
    if call.name in (".write", ".write_text", ".write_bytes"):
        return call.receiver.text, call.argument(0).origins
    if call.name == "json.dump":
        return call.argument(1, "fp").text, call.argument(0).origins
    if call.name == "shutil.copyfileobj":
        return call.argument(1).text, call.argument(0).origins
    if call.name == "shutil.make_archive":
        return f"{call.argument(0).text}.{call.argument(1).text.replace('gztar', 'tar.gz')}", result
    if call.name in _COPIES or call.name in _DOWNLOADS:
        return files_written(call)[0], result
    return None


def executed_origins(call: Call) -> int:
    """The origins of whatever the call runs as code."""
    if call.name in EXECUTES:
        return call.argument(0).origins
    if call.name in _COMPILES:
        return origins_of([*call.values, *call.keywords.values()])
    if call.name == "torch.load" and call.argument(99, "weights_only").text == "False":
        return call.argument(0, "f").origins & DOWNLOADED
    if call.name not in SPAWNS:
        return 0
    code = command_line(call)
    if code.text.removesuffix(" -s").removesuffix(" -").rpartition("/")[2] in INTERPRETERS:
        return call.argument(99, "input").origins
    # A command that merely mentions a value, as in `ffmpeg -i $file`, does not run it.
    whole = code.text in ("$_", "sh -c $_", "bash -c $_", "python -c $_")
    return code.origins if whole else code.origins & DECODED * ("$" not in code.text)
