// A finding as the few fields of a SARIF result that GitHub keeps, and back again.
import type { Result } from "sarif";
import type { EarlierFinding } from "../findings/earlier.ts";
import { CATEGORIES, type Finding, identityOf, SEVERITIES } from "../findings/finding.ts";
import { inertMarkdown } from "./inert-markdown.ts";

const ON_FILE = "This finding is about the file: no line was found for it.";
const ON_REMOVED = "This finding is about code that was removed near this line.";
/** An alert has no field for a finding's id or present severity, so its message ends with them. Released: keep it. */
const SIGNATURE = /\s*Finding ([\da-f]{8}), (\w+) severity\.\s*$/;

/** GitHub renders a message as Markdown. SARIF adds links, which work inside code too, and `{0}` placeholders. */
export function messageText(text: string): string {
  return inertMarkdown(text).replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}

export function writeMessage({ id, severity, content, start_line, removed }: Finding, fallback: string): string {
  const notes = [start_line === 0 && ON_FILE, removed && ON_REMOVED, `Finding ${id}, ${severity} severity.`];
  return [messageText(content) || fallback, ...notes].filter(Boolean).join("\n\n");
}

export function readMessage(text: string): Pick<Finding, "content"> & Partial<Pick<Finding, "id" | "severity">> {
  const [, id, severity] = SIGNATURE.exec(text) ?? [];
  const content = text.replace(SIGNATURE, "").replace(ON_FILE, "").replace(ON_REMOVED, "");
  return {
    id,
    severity: SEVERITIES.find((each) => each === severity),
    content: content.replace(/([{}])\1/g, "$1").trim(),
  };
}

/** The one fingerprint that GitHub reads, in codeql-action's shape: 64 bits in hex, and an occurrence. */
export function lineHashOf({ fingerprint }: Finding): string {
  return `${fingerprint.replace(/^v\d+:/, "").slice(0, 16)}:1`;
}

/** Throws for a result that we cannot have written: leaving it out would close its alert. */
export function findingOfResult({ ruleId, rule, message, locations, partialFingerprints }: Result): EarlierFinding {
  const [first, second] = (ruleId ?? rule?.id ?? "").split("/");
  const category = CATEGORIES.find((each) => each === first);
  const original = SEVERITIES.find((each) => each === second);
  const hash = /^[\da-f]{16}/.exec(partialFingerprints?.primaryLocationLineHash ?? "")?.[0];
  const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
  if (!category || !original || !hash || !artifactLocation?.uri) {
    throw new Error("It holds a result that this version cannot read. Delete that analysis, or change review-id");
  }

  const text = message.text ?? "";
  const { content, severity = original } = readMessage(text);
  const { startLine = 1, endLine = startLine } = text.includes(ON_FILE) ? { startLine: 0 } : (region ?? {});
  const path = pathOf(artifactLocation.uri);
  return {
    ...identityOf(hash),
    rule_id: `${category}/${original}`,
    path,
    start_line: startLine,
    end_line: endLine,
    severity,
    category,
    content,
    existing_code: "",
    removed: text.includes(ON_REMOVED) || undefined,
    verified: false,
    unit: path,
    rule: "",
  };
}

/** GitHub may hand a path back decoded, and then a percent sign is just that. */
function pathOf(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
