package views

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func TestNoScreenScrollsSidewaysAt150Percent(t *testing.T) {
	room := fyne.NewSize(740, 420)
	for _, language := range locale.Languages() {
		e, err := demo.New(demo.Options{Language: language})
		if err != nil {
			t.Fatal(err)
		}
		desk := apptest.NewDesk(t, e)
		for _, entry := range entries {
			t.Run(string(language)+"/"+string(entry.id), func(t *testing.T) {
				d := uitest.Open(t, desk, language, entry.build)
				d.Window.Resize(room)
				pages := 1
				if tabs := uitest.All[*widgets.Tabs](d); len(tabs) > 0 {
					pages = len(tabs[0].Bar.Options)
				}
				for page := range pages {
					d.Text() // lays the screen out
					if width := d.Shell.MinSize().Width; width > room.Width {
						t.Errorf("tab %d needs a width of %.0f, but has %.0f", page+1, width, room.Width)
					}
					d.Ctrl(fyne.KeyTab)
				}
			})
		}
	}
}
