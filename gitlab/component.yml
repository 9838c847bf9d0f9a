spec:
  component: [sha]
  inputs:
    stage:
      description: The stage of the jobs.
      default: test
    image:
      description: An image with Node.js 20.12 or later and git.
      default: node:24
    job-rules:
      description: When the review and its gate run.
      type: array
      default:
        - if: $CI_MERGE_REQUEST_IID
    parallel:
      description: The number of jobs that share the review. With more than 1, another job merges their results.
      type: number
      default: 1
    tool-repository:
      description: Where the jobs fetch ocr-action from, as a project's path on this instance or as a git URL.
      default: org/ocr-action
    tool-ref:
      description: "The commit, tag or branch to fetch. Default: the commit that this component was included from."
      default: ""
    # The jobs' own keywords use these four options, so here they need a value.
    review-id:
      default: ocr
      regex: ^[A-Za-z0-9][\w.-]{0,63}$
    output-dir:
      description: The folder for the reports, inside the project's folder.
      default: ocr-results
      regex: ^(\./)?\.?\w[\w.-]*(/\.?\w[\w.-]*)*/?$
    artifact-retention-days:
      type: number
      default: 30
    security-report:
      default: sast
      options: [sast, sarif]
---
.$[[ inputs.review-id ]]-job:
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  interruptible: true
  # A default before_script, cache or service could run the merge request's code beside the tokens.
  inherit:
    default: [retry, tags, timeout]

.$[[ inputs.review-id ]]-tool:
  extends: .$[[ inputs.review-id ]]-job
  rules: $[[ inputs.job-rules ]]
  variables:
    OCR_TOOL_REPOSITORY: $[[ inputs.tool-repository ]]
    OCR_TOOL_REF: $[[ inputs.tool-ref ]]
    OCR_PARALLEL: "$[[ inputs.parallel ]]"
    OCR_COMPONENT_SHA: $[[ component.sha ]]

# GitLab does not read a hidden job that nothing extends, so a server that lacks SARIF never meets the keyword.
.$[[ inputs.review-id ]]-sast:
  artifacts:
    reports:
      sast: $[[ inputs.output-dir ]]/gl-sast-report.json

.$[[ inputs.review-id ]]-sarif:
  artifacts:
    reports:
      sarif: $[[ inputs.output-dir ]]/gl-security-report.sarif

.$[[ inputs.review-id ]]-checkout:
  extends: .$[[ inputs.review-id ]]-tool
  variables:
    GIT_SUBMODULE_STRATEGY: none
    GIT_LFS_SKIP_SMUDGE: "1"
  artifacts:
    when: always
    expire_in: $[[ inputs.artifact-retention-days ]] days
    paths:
      - $[[ inputs.output-dir ]]

# It succeeds whatever it finds, because GitLab ignores the security reports of a failed job.
.$[[ inputs.review-id ]]-publisher:
  extends:
    - .$[[ inputs.review-id ]]-checkout
    - .$[[ inputs.review-id ]]-$[[ inputs.security-report ]]
  # Two reviews of one merge request at once would both post the same comments.
  resource_group: $[[ inputs.review-id ]]-$CI_COMMIT_REF_SLUG
  artifacts:
    name: $[[ inputs.review-id ]]-results
    reports:
      codequality: $[[ inputs.output-dir ]]/gl-code-quality-report.json

$[[ inputs.review-id ]]-review:
  extends: .$[[ inputs.review-id ]]-publisher
  rules:
    - if: $OCR_PARALLEL != "1"
      when: never
    - $[[ inputs.job-rules ]]
  dependencies: []
  cache:
    key: $[[ inputs.review-id ]]-results-$CI_COMMIT_REF_SLUG
    paths: [.ocr-cache]
    when: always
  script:
    # What the change committed in the place of the reports or the cache must go into neither.
    # Without --git-dir, git refuses the checkout in an image whose user does not own it.
    - &clear git --git-dir=.git -c core.hooksPath=/dev/null --literal-pathspecs rm -r --quiet --force --ignore-unmatch -- "${OCR_INPUT_OUTPUT_DIR%/}" .ocr-cache
    # Node starts outside the checkout, where no version manager or option can load the change's files.
    - &fetch-tool |
      # Fetch ocr-action
      unset NODE_OPTIONS NODE_PATH
      tool=$(mktemp -d)
      trap 'rm -rf "$tool"' EXIT
      cd "$tool"
      ref=${OCR_TOOL_REF:-$OCR_COMPONENT_SHA}
      case $OCR_TOOL_REPOSITORY in
        *:*) url=$OCR_TOOL_REPOSITORY ;;
        *) url=$CI_SERVER_URL/${OCR_TOOL_REPOSITORY%.git}.git ;;
      esac
      git init --quiet
      # The job's token and the instance's certificates are for this instance alone.
      git config "credential.$CI_SERVER_URL.helper" ''
      git config --add "credential.$CI_SERVER_URL.helper" '!f() { echo username=gitlab-ci-token; echo "password=$CI_JOB_TOKEN"; }; f'
      [ -z "${CI_SERVER_TLS_CA_FILE:-}" ] || git config "http.$CI_SERVER_URL/.sslCAInfo" "$CI_SERVER_TLS_CA_FILE"
      GIT_TERMINAL_PROMPT=0 git fetch --quiet --depth=1 --no-tags -- "$url" "$ref" || {
        echo "error: Could not fetch ocr-action at $ref. Set the input tool-repository to the path of the project" \
          "that the component is included from. If that project is private, add this one to its job token allowlist." >&2
        exit 2
      }
      git checkout --quiet FETCH_HEAD
    - node dist/cli.js gitlab

$[[ inputs.review-id ]]-shard:
  extends: .$[[ inputs.review-id ]]-checkout
  rules: &in-parallel
    - if: $OCR_PARALLEL == "1"
      when: never
    - $[[ inputs.job-rules ]]
  parallel: $[[ inputs.parallel ]]
  dependencies: []
  # The merge runs all the same, and reports the review as incomplete.
  allow_failure: true
  cache:
    key: $[[ inputs.review-id ]]-results-$CI_COMMIT_REF_SLUG-$CI_NODE_INDEX
    paths: [.ocr-cache]
    when: always
  script:
    - *clear
    - *fetch-tool
    - node dist/cli.js gitlab --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --output-dir "$OCR_INPUT_OUTPUT_DIR/shard-$CI_NODE_INDEX"
  artifacts:
    name: $[[ inputs.review-id ]]-shard-$CI_NODE_INDEX

$[[ inputs.review-id ]]-merge:
  extends: .$[[ inputs.review-id ]]-publisher
  rules: *in-parallel
  needs:
    - $[[ inputs.review-id ]]-shard
  script:
    - *clear
    - *fetch-tool
    - node dist/cli.js gitlab --mode merge --merge-from "$OCR_INPUT_OUTPUT_DIR"

$[[ inputs.review-id ]]-gate:
  extends: .$[[ inputs.review-id ]]-tool
  needs:
    - job: $[[ inputs.review-id ]]-review
      optional: true
    - job: $[[ inputs.review-id ]]-merge
      optional: true
  variables:
    GIT_STRATEGY: empty
  script:
    - *fetch-tool
    - node dist/cli.js gate "$CI_PROJECT_DIR/$OCR_INPUT_OUTPUT_DIR/result.json"

# A merge request shows Code Quality findings only against a report of its target branch.
$[[ inputs.review-id ]]-baseline:
  extends: .$[[ inputs.review-id ]]-job
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  needs: []
  variables:
    GIT_STRATEGY: empty
  script:
    - echo '[]' > gl-code-quality-report.json
  artifacts:
    # A merge request may have branched off long ago, and the file is three bytes.
    expire_in: never
    paths:
      - gl-code-quality-report.json
    reports:
      codequality: gl-code-quality-report.json
