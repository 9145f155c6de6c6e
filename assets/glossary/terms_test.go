package glossary

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"boutdesk/assets/locale"
)

// term is a row of the German glossary that has all three columns.
type term struct {
	english, german string
	inEnglish       *regexp.Regexp
	avoided         *regexp.Regexp
}

func germanTerms() (terms []term) {
	for _, row := range rows(locale.German) {
		if len(row) == 3 {
			t := term{english: row[0], german: row[1], inEnglish: regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(row[0]) + `s?\b`)}
			if row[2] != "" {
				t.avoided = regexp.MustCompile(row[2])
			}
			terms = append(terms, t)
		}
	}
	return terms
}

var (
	// Placeholders, link targets and code are not prose.
	notProse = regexp.MustCompile("\\{\\{.*?\\}\\}|\\]\\(.*?\\)|`.*?`")
	// A plural may take an umlaut, as in Bogen and Bögen.
	withoutUmlauts = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u")
)

// faults says where a German text departs from the terms. The English text may be empty.
func faults(terms []term, english, german string) (found []string) {
	english, german = notProse.ReplaceAllString(english, " "), notProse.ReplaceAllString(german, " ")
	stem := func(s string) string { return withoutUmlauts.Replace(strings.ToLower(s)) }
	for _, t := range terms {
		switch {
		case t.avoided != nil && t.avoided.MatchString(german):
			found = append(found, "write "+t.german+" for "+t.english+", not "+t.avoided.FindString(german))
		case t.inEnglish.MatchString(english) && !strings.Contains(stem(german), stem(t.german)):
			found = append(found, "write "+t.german+" for "+t.english)
		}
	}
	return found
}

func TestFaultsAreFound(t *testing.T) {
	for _, c := range []struct {
		english, german string
		want            int
	}{
		{"Print the record sheets", "Die Datenbögen drucken", 0},
		{"Print the record sheets", "Die Bögen drucken", 1},
		{"", "Das Aufstellungsprotokoll steht im Logbuch", 0},
		{"", "Der Kampfwert steht im Protokoll", 2},
		{"{{.Snapshot}}", "{{.Snapshot}}", 0},
	} {
		if got := faults(germanTerms(), c.english, c.german); len(got) != c.want {
			t.Errorf("%q has the faults %q, want %d", c.german, got, c.want)
		}
	}
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s (%v)", pattern, err)
	}
	return paths
}

// textsOf reads every text of a TOML file, by its path in the file. Those of a list are joined.
func textsOf(t *testing.T, path string) map[string]string {
	t.Helper()
	var file map[string]any
	if _, err := toml.DecodeFile(path, &file); err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	var walk func(key string, value any)
	walk = func(key string, value any) {
		switch value := value.(type) {
		case string:
			texts[key] += value + "\n"
		case map[string]any:
			for name, inner := range value {
				walk(key+"/"+name, inner)
			}
		case []map[string]any:
			for _, inner := range value {
				walk(key, inner)
			}
		}
	}
	walk("", file)
	return texts
}

func TestGermanTextsFollowTheGlossary(t *testing.T) {
	terms := germanTerms()
	check := func(where, english, german string) {
		for _, fault := range faults(terms, english, german) {
			t.Errorf("%s: %s (see assets/glossary/de.csv)", where, fault)
		}
	}
	for _, path := range glob(t, "../translations/de/*.toml") {
		english := textsOf(t, filepath.Join("../translations/en", filepath.Base(path)))
		for key, german := range textsOf(t, path) {
			check(path+key, english[key], german)
		}
	}
	for _, path := range glob(t, "../packs/*.toml") {
		texts := textsOf(t, path)
		for key, german := range texts {
			if name, ok := strings.CutSuffix(key, "/de"); ok {
				check(path+key, texts[name+"/en"], german)
			}
		}
	}
	for _, path := range glob(t, "../../docs/*.de.md") {
		guide, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		check(path, "", string(guide))
	}
}
