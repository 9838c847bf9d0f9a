# For a copy of this project on GitLab: a version tag publishes the component in the instance's CI/CD Catalog.
stages: [test, release]

.on-version-tag:
  rules:
    # Not the major tag: it moves, and the catalog takes only whole versions.
    - if: $CI_COMMIT_TAG =~ /^v\d+\.\d+\.\d+$/

check:
  extends: .on-version-tag
  stage: test
  image: node:24
  script:
    - version=$(node dist/cli.js --version)
    - test "v$version" = "$CI_COMMIT_TAG" || { echo "The tag is $CI_COMMIT_TAG, and the bundle is $version." >&2; exit 1; }

publish:
  extends: .on-version-tag
  stage: release
  image:
    name: gitlab/glab:latest
    entrypoint: [""]
  script:
    - echo "Publishing $CI_COMMIT_TAG"
  # The catalog lists only releases that this keyword makes.
  release:
    tag_name: $CI_COMMIT_TAG
    description: Include it as $CI_SERVER_FQDN/$CI_PROJECT_PATH/review@$CI_COMMIT_TAG.
