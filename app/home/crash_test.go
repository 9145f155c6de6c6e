package home_test

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"boutdesk/app/home"
)

func TestMain(m *testing.M) {
	if folder := os.Getenv(crasherVariable); folder != "" {
		crash(home.In(folder))
	}
	m.Run()
}

// crasherVariable turns the test binary into a process that panics in the background, with the Home that it names.
const crasherVariable = "BOUTDESK_TEST_CRASHER"

func crash(dirs home.Dirs) {
	dirs.CatchCrashes()
	go panic("in the background")
	select {}
}

func TestAPanicLeavesACrashLogThatIsReportedOnce(t *testing.T) {
	folder := t.TempDir()
	dirs := home.In(folder)
	dirs.CatchCrashes()()
	if path, ok := dirs.LastCrash(); ok {
		t.Fatalf("a clean exit left %s", path)
	}
	crasher := exec.CommandContext(t.Context(), os.Args[0])
	crasher.Env = append(os.Environ(), crasherVariable+"="+folder)
	if crasher.Run() == nil {
		t.Fatal("no crash")
	}
	if path, ok := dirs.LastCrash(); !ok || !bytes.Contains(bytesOf(t, path), []byte("in the background")) {
		t.Fatalf("crash log %q", path)
	}
	if _, again := dirs.LastCrash(); again {
		t.Error("reported twice")
	}
}
