version: "2"

run:
  timeout: 20m

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [boutdesk]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - dupword
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - funlen
    - gocognit
    - gocritic
    - gosec
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
    - whitespace
  settings:
    funlen:
      lines: 70
      statements: 45
    gocognit:
      min-complexity: 30
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    gosec:
      excludes:
        - G104 # errcheck does this
        - G115 # integer conversions of small game figures
        - G304 # opening the files that the user names is the program's job
        - G404 # lots and dice are seeded on purpose
        - G602 # index checks that it cannot follow
        - G703 # as G304
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(time\.(Now|Since|Until|Sleep)|rand\.(Int|IntN|N|Float64|Perm|Shuffle|Uint64))$
          msg: time and chance are passed into the model
    depguard:
      rules:
        model:
          files: ["**/model/**", "!$test"]
          deny:
            - { pkg: boutdesk/app, desc: the model imports only the model }
            - { pkg: boutdesk/assets, desc: the model imports only the model }
            - { pkg: boutdesk/printing, desc: the model imports only the model }
            - { pkg: os, desc: the model knows no files }
            - { pkg: io/fs, desc: the model knows no files }
            - { pkg: crypto/rand, desc: chance is passed into the model }
        rules:
          files: ["**/model/rules/**", "!$test"]
          deny:
            - { pkg: boutdesk/model/roster, desc: a pack knows no players }
            - { pkg: boutdesk/model/tournament, desc: "an event uses its pack, not the reverse" }
        assets:
          files: ["**/assets/**", "!$test"]
          deny:
            - { pkg: boutdesk/app, desc: assets import only the model }
            - { pkg: boutdesk/printing, desc: assets import only the model }
        printing:
          files: ["**/printing/**", "!$test"]
          deny:
            - { pkg: boutdesk/app, desc: "app uses printing, not the reverse" }
        adapters:
          files: ["**/app/store/**", "**/app/formats/**", "!$test"]
          deny:
            - { pkg: boutdesk/app$, desc: "app uses the store and the formats, not the reverse" }
            - { pkg: boutdesk/app/backup, desc: "backups use the store, not the reverse" }
            - { pkg: boutdesk/app/home, desc: paths are passed into the store and the formats }
            - { pkg: boutdesk/printing, desc: only app prints }
        page-check:
          files: ["**/app/store/boltcheck/**"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: the check runs before bbolt sees the pages }
        below-the-desk:
          files: ["**/app/backup/**", "**/app/home/**", "!$test"]
          deny:
            - { pkg: boutdesk/app$, desc: "the desk uses backups and the data folder, not the reverse" }
            - { pkg: boutdesk/printing, desc: only app prints }
        features:
          files: ["**/app/demo/**", "**/app/exchange/**", "**/app/printjob/**", "**/app/unitlib/**", "!$test"]
          deny:
            - { pkg: boutdesk/app/demo, desc: no feature builds on the demo }
            - { pkg: boutdesk/app/store/patch, desc: change an event through Desk.Do }
        front-ends:
          files: ["**/views/**", "**/app/cli/**", "!$test"]
          deny:
            - { pkg: boutdesk/app/formats/eventjson, desc: go through app/exchange }
            - { pkg: boutdesk/app/store$, desc: open events through app }
            - { pkg: boutdesk/app/store/boltcheck, desc: open events through app }
            - { pkg: boutdesk/app/store/patch, desc: change an event through Desk.Do }
            - { pkg: boutdesk/printing/page, desc: only printing draws pages }
        widgets:
          files: ["**/views/widgets/**", "!$test"]
          list-mode: strict # widgets know nothing of tournaments
          allow: [$gostd, fyne.io, boutdesk/assets$, boutdesk/model/message, boutdesk/model/wordwrap, boutdesk/model/xslices]
        no-window:
          files: ["**/app/**", "**/assets/**", "**/model/**", "**/printing/**"]
          deny:
            - { pkg: fyne.io, desc: only views use Fyne }
            - { pkg: boutdesk/views, desc: only main uses views }
        no-command-line:
          files: ["**/app/**", "**/assets/**", "**/model/**", "**/printing/**", "**/views/**", "!$test"]
          deny:
            - { pkg: boutdesk/app/cli, desc: only main uses the command line }
        bbolt:
          files: ["!**/app/store/**", "!$test"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: only the store uses bbolt }
        user-folders:
          files: ["!**/app/home/**"]
          deny:
            - { pkg: github.com/adrg/xdg, desc: ask app/home }
        gofpdf:
          files: ["!**/printing/page/**", "!$test"]
          deny:
            - { pkg: github.com/jung-kurt/gofpdf, desc: go through printing/page }
        offline:
          deny:
            - { pkg: net/http, desc: Boutdesk never uses the network }
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^model/
      - linters: [dupword, forbidigo, funlen, gocognit, gosec]
        path: _test\.go$
