export const id = 3743;
export const ids = [3743];
export const modules = {

/***/ 43743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gateCommand: () => (/* binding */ gateCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41514);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24807);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81086);
/* harmony import */ var _result_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37925);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56667);








const HINT = "Give the result.json of --output-dir, or the output of --format json.";
const Versioned = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ schema_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() });
const Dismissed = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), source: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["comment", "alert"]) });
/** What the gate reads. */
const Result = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(_result_review_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_VERSION */ .R),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["complete", "partial", "failed", "skipped"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([..._base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UNFINISHED_REASONS */ .u7, "nothing-to-review", "draft", "no-credentials"]).optional(),
    configuration_error: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    change_number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    comments_unread: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
    comments: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC), dismissed: Dismissed.optional() })),
    files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["reviewed", "cached", "excluded", "unfinished"]), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() })),
});
async function gateCommand(file, args) {
    const { exitCode, message, dismissalHint } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .gate */ .Gj)(readResult(file), args);
    if (exitCode === 2)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_7__/* .printStderr */ .ox)(`error: ${message}`);
    else
        await (0,_streams_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(dismissalHint ? `${message} ${dismissalHint}` : message);
    return exitCode;
}
function readResult(file) {
    const json = readJson(file);
    const version = Versioned.safeParse(json).data?.schema_version ?? 0;
    if (version > _result_review_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_VERSION */ .R) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${file} has schema_version ${version}, and this ocr reads ${_result_review_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_VERSION */ .R}. Update ocr.`);
    }
    const { data, error } = Result.safeParse(json);
    if (data?.shard)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${file} is only shard ${data.shard.name}. Join the shards with ocr merge.`);
    if (data)
        return data;
    const field = error.issues[0]?.path.join(".");
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${file} is not the result of a review${field ? `: ${field} is missing or wrong` : ""}. ${HINT}`);
}
function readJson(file) {
    try {
        return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonc */ .pX)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), file, `It may be cut off, or another file. ${HINT}`);
    }
    catch (error) {
        throw error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? error : new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. ${HINT}`);
    }
}


/***/ }),

/***/ 81086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
// Decides the job's exit code from a review.

function failsGate(finding, failOn) {
    return failOn !== undefined && !finding.dismissed && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete, alerts, comments }) {
    if (review.shard)
        return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
    if (review.reason === "draft")
        return { exitCode: 0, message: "This is a draft. The gate applies once it is ready." };
    const failing = review.comments.filter((finding) => failsGate(finding, failOn)).length;
    if (failing > 0) {
        return {
            exitCode: 1,
            message: `${failing} ${failing === 1 ? "finding is" : "findings are"} at or above fail-on: ${failOn}.`,
            dismissalHint: dismissalHintFor(review.change_number !== undefined && comments !== "off" && !review.comments_unread, alerts),
        };
    }
    const reasons = incompleteReasons(review);
    const refused = reasons.filter((reason) => !allowIncomplete.includes(reason)).join(", ");
    if (refused) {
        return {
            exitCode: 3,
            message: `The review is incomplete (${refused}). Run it again, or accept that with allow-incomplete.`,
        };
    }
    if (reasons.length > 0) {
        return {
            exitCode: 0,
            message: `The review is incomplete (${reasons.join(", ")}), which allow-incomplete accepts.`,
        };
    }
    const hasDismissed = review.comments.some(({ severity }) => failsGate({ severity }, failOn));
    return {
        exitCode: 0,
        message: failOn
            ? `No ${hasDismissed ? "undismissed " : ""}finding is at or above fail-on: ${failOn}.`
            : "fail-on is not set, so findings do not fail the job.",
    };
}
function dismissalHintFor(comments, alerts) {
    const ways = [alerts && "dismisses its alert", comments && "comments `/ocr dismiss <id> <reason>`"].filter(Boolean);
    if (ways.length === 0)
        return undefined;
    return `A false positive stops failing this check when someone with write access ${ways.join(" or ")}, and the check is run again.`;
}
/** The reasons of all unfinished files, so that allowing the most common one does not allow the others. */
function incompleteReasons({ status, reason, files }) {
    const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
    if (status === "partial" || status === "failed" || reason === "no-credentials")
        reasons.push(reason ?? "internal");
    return [...new Set(reasons)].sort();
}


/***/ }),

/***/ 37925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ RESULT_VERSION)
/* harmony export */ });
const RESULT_VERSION = 1;


/***/ })

};
