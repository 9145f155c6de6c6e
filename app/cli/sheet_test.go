package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
	"boutdesk/printing/papertest"
)

func TestSheetGoesOnPastABadFile(t *testing.T) {
	s := newShell(t)
	tank := sharedtest.Path(t, "units", "blk", "Behemoth_Heavy_Tank.blk")
	bad, pdf := s.file("broken.mtf", "not a unit"), s.path("Bögen 1.pdf")

	if _, messages := s.run(Refused, "sheet", bad, "-o", pdf); !strings.Contains(messages, "no PDF was written") {
		t.Errorf("without a unit: %s", messages)
	}
	if _, err := os.Stat(pdf); err == nil {
		t.Error("a PDF was written without a unit")
	}
	if _, messages := s.run(Refused, "sheet", bad, tank, "-o", pdf, "--lang", "de", "--paper", "letter"); !strings.Contains(messages, "broken.mtf") {
		t.Errorf("the bad file is not named in: %s", messages)
	}
	sheets := papertest.Open(t, pdf)
	sheets.Want(1, "Behemoth Heavy Tank", "Datenbogen", "AK/10")
	if sheets.Pages() != 1 {
		t.Errorf("%d pages for one unit", sheets.Pages())
	}
	s.run(Done, "sheet", tank, "-o", pdf)
}

func TestSheetNeverWritesOverAUnitFile(t *testing.T) {
	s := newShell(t)
	tank, first := sharedtest.Path(t, "units", "blk", "Behemoth_Heavy_Tank.blk"), s.file("first.MTF", "precious")
	s.run(WrongCall, "sheet", tank)
	s.run(WrongCall, "sheet", "-o", first, tank)
	if content, _ := os.ReadFile(filepath.Clean(first)); string(content) != "precious" {
		t.Error("the unit file was overwritten")
	}
}

func TestSheetLeavesOutTheHouseRulesIfAsked(t *testing.T) {
	s := newShell(t)
	mech, pdf := sharedtest.Path(t, "units", "mtf", "Atlas_AS7-D.mtf"), s.path("a.pdf")
	for flag, want := range map[string]bool{"--no-house-rules=false": true, "--no-house-rules": false} {
		s.run(Done, "sheet", mech, "-o", pdf, flag)
		if text := papertest.Open(t, pdf).AllText(); strings.Contains(text, "Floating") != want || strings.Contains(text, "limbs lost") != want {
			t.Errorf("%s gives %s", flag, text)
		}
	}
}

func TestSheetPutsTheReferencePageOnEveryBack(t *testing.T) {
	s := newShell(t)
	mech, pdf := sharedtest.Path(t, "units", "mtf", "Atlas_AS7-D.mtf"), s.path("a.pdf")
	s.run(Done, "sheet", mech, mech, "-o", pdf, "--reference")
	sheets := papertest.Open(t, pdf)
	sheets.Want(3, "Atlas")
	for _, back := range []int{2, 4} {
		sheets.Want(back, "Reference page", "Gyro hit +3", "KICK AGAINST A QUAD", "4 opposite Rear")
	}
}
