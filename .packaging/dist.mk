# Packages and installation. docs/development.md describes the targets.

DIST ?= dist
PREFIX ?= $(HOME)/.local

NFPM ?= go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2
FYNE_TOOL ?= go run fyne.io/tools/cmd/fyne@v1.7.4
MINGW ?= x86_64-w64-mingw32

metadata = $(shell sed -n 's/^ *$(1) *= *"\(.*\)".*/\1/p' FyneApp.toml)
APP_VERSION := $(call metadata,Version)
APP_ICON := $(call metadata,Icon)
DIST_ARCH = $(shell go env GOARCH)
RELEASE_FLAGS := -s -w
# The program embeds the same files.
MODULE_LICENCES := assets/licences/modules.txt
LICENCES := $(sort $(wildcard assets/licences/texts/*.txt)) $(MODULE_LICENCES)

LINUX_NAME = boutdesk-$(APP_VERSION)-linux-$(DIST_ARCH)
LINUX_TREE = $(DIST)/$(LINUX_NAME)
WINDOWS_NAME = boutdesk-$(APP_VERSION)-windows-amd64
WINDOWS_TREE = $(DIST)/$(WINDOWS_NAME)
WINDOWS_RESOURCES = $(DIST)/resources
FOR_WINDOWS = CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=$(MINGW)-gcc

.PHONY: licences dist dist-linux dist-deb dist-windows linux-tree windows-tools install uninstall check-macos bundle-macos

dist: dist-linux dist-deb dist-windows check-macos ## Build every package into dist/
	cd "$(DIST)" && sha256sum $(LINUX_NAME).tar.gz boutdesk_$(APP_VERSION)_$(DIST_ARCH).deb $(WINDOWS_NAME).zip > SHA256SUMS

licences: ## Gather the licences of the Go modules
	texts=$$(.packaging/licences.sh) && printf '%s\n' "$$texts" > $(MODULE_LICENCES)

# The archive, the .deb and "make install" all take their files from this tree.
linux-tree: licences
	@.ci/install-packages $(BUILD_PACKAGES)
	rm -rf "$(LINUX_TREE)"
	go build -ldflags '$(RELEASE_FLAGS)' -o "$(LINUX_TREE)/bin/boutdesk" .
	install -Dm644 .packaging/linux/boutdesk.desktop "$(LINUX_TREE)/share/applications/boutdesk.desktop"
	install -Dm644 .packaging/linux/boutdesk.xml "$(LINUX_TREE)/share/mime/packages/boutdesk.xml"
	install -Dm644 $(APP_ICON) "$(LINUX_TREE)/share/icons/hicolor/256x256/apps/boutdesk.png"
	mkdir -p "$(LINUX_TREE)/share/doc/boutdesk"
	cp -R $(wildcard README.md) docs "$(LINUX_TREE)/share/doc/boutdesk"
	cat $(LICENCES) > "$(LINUX_TREE)/share/doc/boutdesk/LICENCES.txt"
	install -m755 .packaging/linux/install.sh "$(LINUX_TREE)"
	chmod -R u=rwX,go=rX "$(LINUX_TREE)"

dist-linux: linux-tree
	tar -C "$(DIST)" --owner=0 --group=0 --sort=name -czf "$(LINUX_TREE).tar.gz" $(LINUX_NAME)

# The package asks for the newest C library whose functions the binary uses.
dist-deb: linux-tree
	VERSION=$(APP_VERSION) ARCH=$(DIST_ARCH) TREE="$(LINUX_TREE)" \
	GLIBC=$$(objdump -T "$(LINUX_TREE)/bin/boutdesk" | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2 | sort -V | tail -n1) \
	$(NFPM) package --config .packaging/linux/nfpm.yaml --packager deb --target "$(DIST)"

dist-windows: windows-tools licences
	rm -rf "$(WINDOWS_TREE)" "$(WINDOWS_TREE).zip"
	mkdir -p "$(WINDOWS_TREE)" "$(WINDOWS_RESOURCES)"
	convert $(APP_ICON) -define icon:auto-resize=256,64,48,32,16 "$(WINDOWS_RESOURCES)/boutdesk.ico"
	sed -e 's/@VERSION@/$(APP_VERSION)/' -e "s/@NUMBERS@/$$(echo $(APP_VERSION) | sed 's/[-+].*//; s/\./,/g'),0/" \
		.packaging/windows/boutdesk.rc > "$(WINDOWS_RESOURCES)/boutdesk.rc"
	$(MINGW)-windres -I "$(WINDOWS_RESOURCES)" -O coff "$(WINDOWS_RESOURCES)/boutdesk.rc" "$(WINDOWS_RESOURCES)/boutdesk.o"
	$(call windows_exe,Boutdesk.exe,-H windowsgui)
	$(call windows_exe,boutdesk-cli.exe,)
	cp -R $(wildcard README.md) docs "$(WINDOWS_TREE)"
	sed 's/$$/\r/' .packaging/windows/portable.cmd > "$(WINDOWS_TREE)/Boutdesk portable.cmd"
	cat $(LICENCES) > "$(WINDOWS_TREE)/LICENCES.txt"
	cd "$(DIST)" && zip -qrX $(WINDOWS_NAME).zip $(WINDOWS_NAME)

# Linked statically, so that no DLL has to travel with it.
windows_exe = $(FOR_WINDOWS) go build -o "$(WINDOWS_TREE)/$(1)" \
	-ldflags "$(RELEASE_FLAGS) $(2) -extldflags '-static \"$(abspath $(WINDOWS_RESOURCES))/boutdesk.o\"'" .

windows-tools:
	@.ci/install-packages gcc-mingw-w64-x86-64 imagemagick zip

install: linux-tree ## Install for this user, or under PREFIX
	"$(LINUX_TREE)/install.sh" "$(PREFIX)"

uninstall: ## Remove what "make install" put there
	.packaging/linux/install.sh --remove "$(PREFIX)"

# The window needs Apple's headers, so only the rest can be compiled elsewhere.
check-macos:
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build ./app/... ./assets/... ./model/... ./printing/...

bundle-macos: licences ## On a Mac: build Boutdesk.app
	$(FYNE_TOOL) package --os darwin --release
	cat $(LICENCES) > Boutdesk.app/Contents/Resources/LICENCES.txt
