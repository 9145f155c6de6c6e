package printing

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/printing/papertest"
)

var writeDay = flag.Bool("write-day", false, "write docs/day*.md from the checklist's texts")

// dayPictures are the screens that the manual shows after each phase.
var dayPictures = map[string][]string{
	"before": {"units"}, "morning": {"players", "draw", "folders"}, "results": {"bouts"}, "cut": {"standings"}, "knock-out": {"mainround"},
}

// dayWords are what only the manual says: a note on where the page comes from, and two column headings.
var dayWords = map[locale.Language]struct{ file, note, problem, remedy string }{
	locale.English: {"day.md", "[Deutsch](day.de.md) · On paper: **Print**, *The day at the desk*, or `boutdesk print checklist EVENT -o day.pdf`.", "What happens", "What to do"},
	locale.German:  {"day.de.md", "[English](day.md) · Auf Papier: **Drucken**, *Der Tag in der Turnierleitung*, oder `boutdesk print checklist EVENT -o tag.pdf --lang de`.", "Was passiert", "Was hilft"},
}

func dayAsMarkdown(language locale.Language) string {
	var b strings.Builder
	loc, words := locale.For(language), dayWords[language]
	fmt.Fprintf(&b, "<!-- Made from checklist.toml by: go test ./printing -run Checklist -write-day -->\n# %s\n\n%s\n\n%s\n\n![Boutdesk](images/%s/start.png)\n",
		loc.T("document.checklist.title"), words.note, loc.T("checklist.intro"), language)
	for _, phase := range theDay {
		fmt.Fprintf(&b, "\n## %s\n\n", loc.T("checklist.phase."+phase.id))
		for i, step := range phase.steps {
			fmt.Fprintf(&b, "%d. ", i+1)
			if step.screen != "" {
				fmt.Fprintf(&b, "**%s.** ", loc.T("screen."+step.screen))
			}
			fmt.Fprintln(&b, loc.T("checklist.step."+step.id))
		}
		for _, screen := range dayPictures[phase.id] {
			fmt.Fprintf(&b, "\n![%s](images/%s/%s.png)\n", loc.T("screen."+screen), language, screen)
		}
	}
	fmt.Fprintf(&b, "\n## %s\n\n| %s | %s |\n|---|---|\n", loc.T("checklist.mishaps"), words.problem, words.remedy)
	for _, id := range mishaps {
		fmt.Fprintf(&b, "| %s | %s |\n", loc.T("checklist.mishap."+id), loc.T("checklist.remedy."+id))
	}
	return b.String()
}

func TestChecklistAndManualAgree(t *testing.T) {
	for language, words := range dayWords {
		path, want := "../docs/"+words.file, dayAsMarkdown(language)
		if *writeDay {
			if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if have, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(have), "\r\n", "\n") != want {
			t.Errorf("%s differs from the checklist; run this test with -write-day (%v)", path, err)
		}
	}
}

func TestChecklistRunsFromPreparationToMishaps(t *testing.T) {
	for _, language := range locale.Languages() {
		t.Run(string(language), func(t *testing.T) {
			loc := locale.For(language)
			pdf := papertest.Write(t, handoutPages(t, "checklist", rules.DefaultSettings(), Selection{Language: language}))
			pdf.Want(1, loc.T("checklist.step.settings"))
			pdf.Want(2, loc.T("checklist.remedy.crash"))
		})
	}
}
