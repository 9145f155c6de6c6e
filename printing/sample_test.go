package printing_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"time"

	"boutdesk/app/demo"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
)

var sampleDay = time.Date(2026, time.March, 14, 16, 30, 0, 0, time.UTC)

func sampleEvent(t *testing.T, players int, stage tournament.Stage) *tournament.Event {
	t.Helper()
	e, err := demo.New(demo.Options{Players: players, Stage: stage, Seed: 7, Day: sampleDay})
	succeed(t, err)
	e.Details.Code = 123
	return e
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// sampleLogo stands for every attachment.
func sampleLogo(string) ([]byte, error) {
	logo := image.NewGray(image.Rect(0, 0, 60, 40))
	for i := range logo.Pix {
		logo.SetGray(i%60, i/60, color.Gray{Y: uint8((i%60/10 + i/600) % 2 * 200)})
	}
	var file bytes.Buffer
	err := png.Encode(&file, logo)
	return file.Bytes(), err
}

func tryPlan(e *tournament.Event, id string, s printing.Selection) (*printing.Plan, error) {
	return printing.NewPlan(id, printing.Source{Event: e, Now: sampleDay, Attachment: sampleLogo}, s)
}

func planOf(t *testing.T, e *tournament.Event, id string, s printing.Selection) *printing.Plan {
	t.Helper()
	plan, err := tryPlan(e, id, s)
	succeed(t, err)
	return plan
}

func printed(t *testing.T, e *tournament.Event, id string, s printing.Selection) *papertest.PDF {
	t.Helper()
	pages := planOf(t, e, id, s).PageList()
	papertest.CheckLayout(t, pages)
	return papertest.Write(t, pages)
}

// sheetsOf writes each page as folder and sheet, a blank one as "-" and any other as "?".
func sheetsOf(plan *printing.Plan) []string {
	var sheets []string
	for _, p := range plan.PageList() {
		switch {
		case p.Draw == nil:
			sheets = append(sheets, "-")
		case p.Code == "":
			sheets = append(sheets, "?")
		default:
			sheets = append(sheets, p.Code[6:8]+"/"+p.Code[9:])
		}
	}
	return sheets
}
