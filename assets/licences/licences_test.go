package licences

import (
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestEveryLinkedModuleHasItsText(t *testing.T) {
	// Reading go.mod makes "go test" run this again when that changes.
	if _, err := os.ReadFile("../../go.mod"); err != nil {
		t.Fatal(err)
	}
	all := All()
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f",
			"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{end}}{{end}}", "boutdesk")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1"), t.Output()
		out, err := list.Output()
		if err != nil || len(out) == 0 {
			t.Fatalf("no modules listed for %s: %v", system, err)
		}
		for _, module := range slices.Compact(slices.Sorted(strings.Lines(string(out)))) {
			if !slices.ContainsFunc(all, func(c Component) bool { return strings.HasPrefix(c.Text, module) }) {
				t.Errorf(`%s is linked on %s and has no licence text: run "make licences"`, strings.TrimSpace(module), system)
			}
		}
	}
}

func TestEveryFileIsOneComponent(t *testing.T) {
	names, err := fs.Glob(texts, "texts/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		text, err := texts.ReadFile(name)
		if err != nil || !strings.HasPrefix(string(text), heading[1:]) || len(parse(string(text))) != 1 {
			t.Errorf("%s must start with %q and a name, and have no second such line", name, heading[1:])
		}
	}
}

func TestEveryComponentHasAReadableNotice(t *testing.T) {
	for _, c := range All() {
		if !utf8.ValidString(c.Text) || !strings.Contains(strings.ToLower(c.Text), "copyright") {
			t.Errorf("%s: the text is not UTF-8, or is no licence", c.Name)
		}
	}
}
