package sheetcode

import (
	"errors"
	"testing"

	"boutdesk/model/message"
)

func TestParseReadsWhatIsPrintedOrTyped(t *testing.T) {
	want := Code{Event: 123, Round: 2, Folder: 7, Sheet: 4}
	if got := want.String(); got != "X123200704" {
		t.Fatalf("printed as %s", got)
	}
	for _, text := range []string{"X123200704", "x123200704\r\n", " X123 2 007-04 "} {
		if got, err := ParseFor(123, text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestParseRefusesWhatIsNoCode(t *testing.T) {
	for _, text := range []string{"", "X", "123200704", "X12320070", "X1232007041", "X1232O0704", "X+23200704", "Y123200704"} {
		if _, err := Parse(text); !errors.Is(err, message.New("sheetcode.malformed")) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestCodeOfAnotherEventIsRecognised(t *testing.T) {
	if _, err := ParseFor(124, "X123200704"); !errors.Is(err, message.New("sheetcode.other-event")) {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("X123200704")
	f.Add("x 001-0-000-00")
	f.Fuzz(func(t *testing.T, text string) {
		code, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(code.String()); err != nil || again != code {
			t.Errorf("%q reads as %v, which reads as %v, %v", text, code, again, err)
		}
	})
}
