export const id = 3832;
export const ids = [3832];
export const modules = {

/***/ 5028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92463);


/** Opens the repository that the options name for the length of `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}


/***/ }),

/***/ 95204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rulesCheckCommand: () => (/* binding */ rulesCheckCommand)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63902);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99390);
/* harmony import */ var _rules_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13735);
/* harmony import */ var _rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19352);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5028);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52343);








async function rulesCheckCommand(typed, args) {
    const root = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .withGit */ .z)(args, new AbortController().signal, async (git) => git.root);
    const cwd = process.cwd();
    const path = within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed)) ?? (args.repo && within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, typed)));
    if (!path)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${typed} is no file in the repository at ${root}. Give the path of one.`);
    const rules = await (0,_rules_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .loadRules */ .A)(args, (0,_rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFiles */ .p)({ root, cwd }), (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)());
    for (const { message } of rules.warnings)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .tell */ .qz)(`warning: ${message}`);
    const { name, layer, pattern, text } = rules.ruleFor(path);
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(`File:    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(path)}`, `Rule:    ${name}`, `Layer:   ${layer}`, ...(pattern ? [`Pattern: ${pattern}`] : []), "", text.trimEnd());
    return 0;
}
/** The path from the root as git writes it, if it lies below the root. */
function within(root, path) {
    const fromRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
    const parts = fromRoot.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return fromRoot === "" || parts[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(fromRoot) ? undefined : parts.join("/");
}


/***/ }),

/***/ 89281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ isProgramPath),
/* harmony export */   _: () => (/* binding */ isSecretPath)
/* harmony export */ });
// Files that exist to hold credentials. No pattern may take in a source file: a secret path is never reviewed,
// so a change could hide code there.
/** A name that starts with `.env.` holds settings, unless it is a template or a program. */
const ENV_TEMPLATE = /[._-](example|examples|sample|template|tmpl|tpl|dist|defaults?|schema)($|[._-])/;
const PROGRAM = /\.([cm]?[jt]sx?|vue|svelte|astro|py[iwx]?|rb|rake|go|java|kts?|scala|groovy|gradle|c|cc|cpp|cxx|h|hpp|cs|fs|vb|rs|swift|mm?|dart|php|phtml|lua|exs?|erl|pl|pm|r|jl|zig|nim|hs|ml|clj|nix|sh|bash|zsh|fish|ps1|psm1|bat|cmd|sql|sol|tf|hcl|html?|mk|cmake)$/;
/** Programs that their name or place marks as such, whatever they end in. */
const BUILD_FILE = /\/\.github\/workflows\/[^/]+\.ya?ml$|\/(dockerfile|containerfile|jenkinsfile|makefile)[._-][^/]*$/;
const SECRET_NAMES = [
    /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
    /^ssh_host_[a-z0-9]+_key$/,
    /\.(pem|key|p8|p12|pfx|pkcs12|ppk|jks|jceks|keystore|keytab|kdbx|tfstate|tfstate\.backup)$/,
    /^[._]netrc$/,
    /^\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token|my\.cnf|terraformrc)$/,
    /^(credentials\.tfrc\.json|application_default_credentials\.json|kubeconfig|secring\.gpg)$/,
    /^(client_secret|service[_-]?account[_-]?key)[^/]*\.json$/,
];
const SECRET_PLACES = [
    ".aws/credentials",
    ".azure/accesstokens.json",
    ".azure/msal_token_cache.json",
    ".cargo/credentials",
    ".cargo/credentials.toml",
    ".composer/auth.json",
    ".config/gh/hosts.yml",
    ".docker/config.json",
    ".gem/credentials",
    ".kube/config",
    ".opencodereview/config.json",
];
/** Whether the file's content must stay out of every request and report. `path` has forward slashes. */
function isSecretPath(path) {
    const rooted = `/${path.toLowerCase()}`;
    if (BUILD_FILE.test(rooted))
        return false;
    const name = rooted.slice(rooted.lastIndexOf("/") + 1);
    return (isEnvFile(name) ||
        SECRET_NAMES.some((pattern) => pattern.test(name)) ||
        SECRET_PLACES.some((place) => rooted.endsWith(`/${place}`)));
}
/** Whether the name alone shows that something runs or applies the file. */
function isProgramPath(path) {
    const rooted = `/${path.toLowerCase()}`;
    const isProgram = PROGRAM.test(rooted) || BUILD_FILE.test(rooted) || /\.ya?ml$|\/[a-z]+file$/.test(rooted);
    return isProgram && !isSecretPath(path);
}
function isEnvFile(name) {
    return /^\.env($|[._-])|\.env$/.test(name) && !ENV_TEMPLATE.test(`.${name}`) && !PROGRAM.test(name);
}


/***/ })

};
