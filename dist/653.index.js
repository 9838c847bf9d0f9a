export const id = 653;
export const ids = [653];
export const modules = {

/***/ 10653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listPrice: () => (/* binding */ listPrice)
/* harmony export */ });
/* harmony import */ var _pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82294);
// Finds a model's list price in the table that @pydantic/genai-prices bundles. Nothing here asks it to fetch another.

/** Models that are newer than the table. Each costs `times` what the model `like` does, wherever it is served. */
const NEWER_MODELS = [
    { name: /claude-sonnet-5[-.]6(?!\d)/, like: "claude-sonnet-5-5", times: 1 },
    { name: /claude-opus-5[-.]6(?!\d)/, like: "claude-opus-5-5", times: 1 },
    { name: /gpt-6\.1-terra/, like: "gpt-6.1-sol", times: 0.5 },
    { name: /gpt-6\.2-sol/, like: "gpt-6.1-sol", times: 1 },
    { name: /gpt-6\.2-astra/, like: "gpt-6.1-sol", times: 4 },
];
/** Only their vendors sell these, so a gateway passes that price on. Any other model may run on the user's own server. */
const CLOSED_MODEL = /^(claude-|gpt-(?!oss)|o\d|gemini-|grok-|deepseek-(chat|reasoner)$)/;
/** `anthropic.` or `us.anthropic.` */
const BEDROCK_PREFIX = /^([a-z-]+\.)?(anthropic|openai)\./;
/** The table knows only Bedrock's older host. */
const BEDROCK_HOST = /^bedrock[\w-]*\..*\.(api\.aws|amazonaws\.com)$/;
/** From 4.5 on, Claude costs a tenth more in a region. The table's regional entries have a prefix. */
const SURCHARGED_MODEL = /^claude-[a-z]+-(4-[5-9]|[5-9])\b/;
const REGIONAL_FACTOR = 1.1;
/** The table's sellers, by `llm-provider` or by a gateway's route, as in `bedrock/anthropic.claude-sonnet-5-6`. */
const SELLERS = new Map([
    ["bedrock", "aws"],
    ["vertex", "google"],
    ["vertex_ai", "google"],
    ["foundry", "azure"],
    ["azure-openai", "azure"],
    ["azure", "azure"],
    ["openrouter", "openrouter"],
]);
/** Undefined for a model that the table lacks, and for a surcharge that it lacks: a price must never be too low. */
function listPrice(endpoint, at) {
    const { service_tier, speed, inference_geo } = endpoint.extraBody;
    if (speed === "fast" || (inference_geo && inference_geo !== "global"))
        return undefined;
    const given = endpoint.model.toLowerCase();
    const newer = NEWER_MODELS.find(({ name }) => name.test(given));
    const lookups = lookupsFor(newer ? given.replace(newer.name, newer.like) : given, sellerOf(endpoint));
    const priceContext = typeof service_tier === "string" ? { service_tier } : undefined;
    for (const { name, providerId } of lookups) {
        const found = (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)({}, name, { providerId, timestamp: at, priceContext });
        if (!found)
            continue;
        if (service_tier === "priority" || service_tier === "fast") {
            const standard = (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)({}, name, { providerId, timestamp: at });
            if (JSON.stringify(standard?.model_price) === JSON.stringify(found.model_price))
                continue;
        }
        const { input_mtok, requests_kcount } = found.model_price;
        const isPerToken = (input_mtok !== undefined || name.endsWith(":free")) && requests_kcount === undefined;
        if (isPerToken)
            return toPrice(found.model_price, (newer?.times ?? 1) * surcharge(endpoint, found.model.id));
    }
    return undefined;
}
/** The factor for Claude at a cloud's regional endpoint, unless the table's entry `listed` is a regional one already. */
function surcharge({ cloud, model }, listed) {
    const isRegional = cloud?.name === "bedrock" ? !/\bglobal\./.test(model) : cloud?.name === "vertex" && cloud.region !== "global";
    return isRegional && SURCHARGED_MODEL.test(listed) ? REGIONAL_FACTOR : 1;
}
/** Where to look, in order: at the seller that the host or the name points to, then at the model's vendor. */
function lookupsFor(model, seller) {
    const [route = "", ...rest] = model.split("/");
    const last = rest.at(-1) ?? route;
    const atVendor = last.replace(BEDROCK_PREFIX, "").replace(/@.*|-v\d+:\d+$/, "");
    const atSellers = [
        { name: model, providerId: seller },
        { name: rest.join("/"), providerId: SELLERS.get(route) },
        { name: last, providerId: BEDROCK_PREFIX.test(last) ? "aws" : undefined },
    ].filter(({ providerId }) => providerId);
    return CLOSED_MODEL.test(atVendor) ? [...atSellers, { name: atVendor }] : atSellers;
}
function sellerOf({ cloud, url }) {
    if (cloud)
        return SELLERS.get(cloud.name);
    if (!url)
        return undefined;
    return BEDROCK_HOST.test(new URL(url).hostname) ? "aws" : (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .findProvider */ .lh)({ providerApiUrl: url })?.id;
}
/** The table gives each rate its own tiers. */
function toPrice(listed, times) {
    function ratesAbove(tokens) {
        const rate = (key) => {
            const entry = listed[key];
            if (typeof entry !== "object")
                return entry && entry * times;
            return (entry.tiers.findLast(({ start }) => start <= tokens)?.price ?? entry.base) * times;
        };
        const input = rate("input_mtok") ?? 0;
        return {
            input,
            output: rate("output_mtok") ?? 0,
            cached: rate("cache_read_mtok") ?? input,
            written: rate("cache_write_mtok"),
        };
    }
    const starts = Object.values(listed).flatMap((entry) => (typeof entry === "object" ? entry.tiers : []));
    const tiers = [...new Set(starts.map(({ start }) => start))]
        .sort((a, b) => a - b)
        .map((above) => ({ above, ...ratesAbove(above) }));
    return { ...ratesAbove(0), tiers, listed: true };
}


/***/ })

};
