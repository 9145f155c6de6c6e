package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/assets/locale"
)

// shell runs commands in a world and a folder of its own.
type shell struct {
	t     *testing.T
	world *apptest.World
	dir   string
}

func newShell(t *testing.T) *shell {
	t.Helper()
	return &shell{t, apptest.NewWorld(t), t.TempDir()}
}

func (s *shell) path(name string) string { return filepath.Join(s.dir, name) }

func (s *shell) file(name, content string) string {
	s.t.Helper()
	if err := os.WriteFile(s.path(name), []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return s.path(name)
}

// run fails the test unless the command ends with the wanted status.
func (s *shell) run(want int, args ...string) (out, messages string) {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	console := Console{Out: &stdout, Err: &stderr, Options: s.world.Options(), Locale: locale.For(locale.English)}
	if got := console.Run(args); got != want {
		s.t.Fatalf("%v: status %d, want %d\n%s", args, got, want, &stderr)
	}
	return stdout.String(), stderr.String()
}

func rowsOf[Row any](s *shell, args ...string) (rows []Row) {
	s.t.Helper()
	out, _ := s.run(Done, append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &rows); err != nil || rows == nil {
		s.t.Fatalf("%v printed no JSON array: %v\n%s", args, err, out)
	}
	return rows
}

func TestWrongCalls(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"frobnicate"}, "neither a command nor a file"},
		{[]string{"show"}, "standings"},
		{[]string{"show", "nonsense", event}, "nonsense"},
		{[]string{"new"}, "EVENT is missing"},
		{[]string{"new", event, "surplus"}, "surplus"},
		{[]string{"new", event, "--pairing", "random"}, "fixed, swiss"},
		{[]string{"new", event, "--bouts", "7"}, "from 1 to 6"},
		{[]string{"new", event, "--bouts", "many"}, "--bouts"},
		{[]string{"new", event, "--cut", "6"}, "2, 4, 8, 16, 32"},
		{[]string{"new", event, "--colour"}, "colour"},
		{[]string{"new", event, "--name"}, "needs a value"},
		{[]string{"demo", event, "--players", "513"}, "2 to 512"},
		{[]string{"demo", event, "--players", "0", "--lang", "de"}, "2 bis 512"},
	} {
		if _, messages := s.run(WrongCall, c.args...); !strings.Contains(messages, c.want) {
			t.Errorf("%v says %q, want %q in it", c.args, messages, c.want)
		}
	}
	if _, err := os.Stat(event); err == nil {
		t.Error("a wrong call created the event")
	}
}

func TestOpensWindow(t *testing.T) {
	s := newShell(t)
	t.Chdir(s.dir)
	s.file("e.boutdesk", "")
	s.file("show", "")
	for args, want := range map[string]string{
		"": "{[] }", "e.boutdesk": "{[e.boutdesk] }", "--lang de": "{[] de}",
		"--lang de e.boutdesk": "{[e.boutdesk] de}", "e.boutdesk --lang=EN": "{[e.boutdesk] en}",
	} {
		if call, opens := OpensWindow(strings.Fields(args)); !opens || fmt.Sprint(call) != want {
			t.Errorf("OpensWindow(%q) = %v, %v", args, call, opens)
		}
	}
	for _, args := range []string{"show", "missing", ".", "e.boutdesk x", "--lang de show", "--lang fr e.boutdesk", "--lang", "--help", "-h", "--lang de --version"} {
		if _, opens := OpensWindow(strings.Fields(args)); opens {
			t.Errorf("%q opens the window", args)
		}
	}
}

func TestHelpSpeaksTheLanguage(t *testing.T) {
	if out, _ := newShell(t).run(Done, "draw", "--help", "--lang", "de"); !strings.Contains(out, "Aufruf:") || !strings.Contains(out, "--in-order") {
		t.Errorf("help is:\n%s", out)
	}
}
