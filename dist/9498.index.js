export const id = 9498;
export const ids = [9498];
export const modules = {

/***/ 79498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
const logIn = async ({ keys, roleArn, sessionName, region }, ports) => {
    if (keys)
        return { keys };
    const { fromNodeProviderChain, fromWebToken } = await Promise.all(/* import() */[__webpack_require__.e(5861), __webpack_require__.e(9719)]).then(__webpack_require__.t.bind(__webpack_require__, 29719, 19));
    const clientConfig = { region, maxAttempts: 1, requestHandler: requestHandler(ports) };
    const provide = roleArn
        ? fromWebToken({ roleArn, roleSessionName: sessionName, webIdentityToken: await ports.idToken(), clientConfig })
        : fromNodeProviderChain({ clientConfig });
    const { accessKeyId, secretAccessKey, sessionToken, expiration } = await provide();
    return { keys: { accessKeyId, secretAccessKey, sessionToken }, expiresAt: expiration?.getTime() };
};
/** The SDK's own handlers know no proxy. */
function requestHandler({ fetch }) {
    return {
        async handle({ protocol, hostname, port, path, query, method, headers, body }) {
            const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`);
            url.search = String(new URLSearchParams(query));
            const response = await fetch(url, { method, headers, body });
            const bytes = new Uint8Array(await response.arrayBuffer());
            return { response: { statusCode: response.status, headers: Object.fromEntries(response.headers), body: bytes } };
        },
    };
}


/***/ })

};
