/** What follows the flags in each command's help. */
export const EPILOGUES = {
  review: `
Examples:
  ocr demo                                    a bundled example; needs no key
  ocr review                                  staged, unstaged and untracked changes
  ocr review --from main --fail-on high       this branch; exit 1 on a high or critical finding
  ocr review -c HEAD -f sarif -o ocr.sarif    one commit, as SARIF
  ocr review --from main --preview            the files and the tokens, with no model
  ocr scan --path src                         whole files, with no diff

Model:
  Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL,
  OCR_LLM_MODEL and OCR_LLM_TOKEN. Every flag has a variable: --fail-on is OCR_FAIL_ON.

Exit codes:
  0 passed   1 a finding at or above --fail-on   2 bad usage or configuration   3 incomplete`,

  scan: `
Examples:
  ocr scan --preview                          the files and the tokens, with no model
  ocr scan --path src --token-budget 5m       one folder, as it is on disk
  ocr scan -c v1.2.0 -f sarif -o ocr.sarif    the files of one commit, as SARIF
  ocr scan --repo ../unpacked --batch none    a folder that is no repository, one agent for each file`,

  gitlab: `
It exits 0 once the reports are written. Run ocr gate in a second job.`,

  gate: `
Example:
  ocr gate ocr-results/result.json --fail-on high`,

  merge: `
Example:
  ocr merge shard-1 shard-2 --output-dir ocr-results --fail-on high`,

  replay: `
Example:
  ocr replay ocr-results --repo ../clone

Exit codes:
  0 the recorded result   1 something differs   2 bad usage, or no log   3 the log is cut off or damaged`,

  verify: `
Example:
  ocr verify ocr-results --repo ../clone

Exit codes:
  0 verified   1 something differs   2 bad usage, or no manifest`,

  viewer: `
Examples:
  ocr viewer                 every review and scan that ran on this machine
  ocr viewer ocr-results     one output folder, or one log`,

  rulesCheck: `
Example:
  ocr rules check src/server.ts`,

  llmTest: `
Example:
  ocr llm test --llm-url http://localhost:11434/v1 --llm-model qwen3-coder`,
};
