# make run       build Boutdesk and open its window
# make test      run the tests
# make lint      run the linter and go vet
# make bench     run the benchmarks; BENCH=regexp picks some
# make soak      run the long versions of the tests
# make fuzz      run every fuzz test on FUZZTIME inputs each
# make pictures  write the manual's pictures
# make licences  gather the licences of the Go modules

# One set of flags for every build, as each new set compiles Fyne again.
export GOFLAGS := $(sort $(shell go env GOFLAGS) -trimpath)

BENCH ?= .
# A count of inputs: given a duration, go test now and then fails at its own deadline.
FUZZTIME ?= 100000x
LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)

BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev libwayland-dev
RUN_PACKAGES := libgl1-mesa-dri xdg-utils
TEST_PACKAGES := libgl1-mesa-dri xvfb xauth xdotool openbox imagemagick poppler-utils qpdf zbar-tools

.PHONY: build run test lint bench soak fuzz pictures clean

build:
	@.ci/install-packages $(BUILD_PACKAGES)
	go build -o boutdesk .

run:
	@.ci/install-packages $(BUILD_PACKAGES) $(RUN_PACKAGES)
	go build -o boutdesk .
	./boutdesk $(if $(EVENT),"$(EVENT)")

test:
	@.ci/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	go test -timeout 30m ./...

lint: $(LINT)
	@.ci/install-packages $(BUILD_PACKAGES)
	$(LINT) run ./...
	go vet ./...

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@

# One package at a time, so that no benchmark competes with another.
bench:
	@.ci/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	go test -p 1 -timeout 60m -run '^$$' -bench '$(BENCH)' -benchmem ./...

soak:
	@.ci/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	BOUTDESK_SOAK=1 go test -count 1 -timeout 3h ./...

# go test runs one fuzz test at a time.
fuzz:
	@grep -r --include '*_test.go' -o '^func Fuzz[A-Za-z0-9_]*' . | while IFS=: read -r file func; do \
		echo "$$(dirname $$file) $${func#func }"; \
		go test -run '^$$' -fuzz "^$${func#func }$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 50x "$$(dirname $$file)" || exit 1; \
	done

pictures: build
	@.ci/install-packages $(TEST_PACKAGES)
	BOUTDESK_MANUAL="$(CURDIR)/docs/images" go test -count 1 -timeout 30m ./views/rehearsal
	docs/images/folder.sh ./boutdesk docs/images/folder.png

clean:
	rm -rf boutdesk boutdesk.exe bin dist

-include .packaging/dist.mk
