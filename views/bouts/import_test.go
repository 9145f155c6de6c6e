package bouts

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
)

func TestAFaultKeepsThePickerOpenAndADisagreementIsTold(t *testing.T) {
	f := open(t, 2, locale.English)
	path := filepath.Join(t.TempDir(), "results.csv")
	save := func(rows string) {
		if err := os.WriteFile(path, []byte("bout,player,kills,losses\n"+rows), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("1,1,9,0")
	f.Ctrl(fyne.KeyI)
	f.Type(path + "\n")
	f.Expect("results.csv: Line 2")
	save("1,1,2,0\n1,2,2,0")
	f.Type("\n")
	f.Expect("2 lines entered. 1 disagreement")
}
