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

// dayWords are what only the manual says: the page's opening, and two column headings.
var dayWords = map[locale.Language]struct{ file, note, problem, remedy string }{
	locale.English: {"day.md", `[Deutsch](day.de.md) · For any other event, read [Running your own event](own-event.md) instead.

This page takes you through the German championship, from the first file to the certificates. Each step starts with the
screen on which you do it. [Install Boutdesk](install.md) first, and choose **Demo event** on the start screen to practise
with invented players. To have these steps on paper, print *The day at the desk* on the **Print** screen.`, "What happens", "What to do"},
	locale.German: {"day.de.md", `[English](day.md) · Für jedes andere Turnier gilt stattdessen [Ein eigenes Turnier leiten](own-event.de.md).

Diese Seite führt durch die Deutsche Meisterschaft, von der ersten Datei bis zu den Urkunden. Vor jedem Schritt steht die
Seite des Programms, auf der er erledigt wird. Zuerst [Boutdesk installieren](install.md) und im Startfenster **Demoturnier**
wählen, um mit erfundenen Spielern zu üben. Auf Papier gibt es diese Schritte unter **Drucken** als *Der Tag in der Turnierleitung*.`, "Was passiert", "Was hilft"},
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
