package home_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/adrg/xdg"

	"boutdesk/app/home"
)

func setEnvironment(t *testing.T, values map[string]string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("these are the folders on Linux")
	}
	t.Cleanup(xdg.Reload)
	for _, name := range []string{"BOUTDESK_HOME", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_DOCUMENTS_DIR", "XDG_DESKTOP_DIR"} {
		t.Setenv(name, values[name])
	}
	xdg.Reload()
}

func TestTheFoldersAreThoseOfTheFirstRelease(t *testing.T) {
	temp := filepath.Join(os.TempDir(), "boutdesk")
	for name, c := range map[string]struct {
		environment map[string]string
		want        home.Dirs
	}{
		"defaults": {
			map[string]string{"HOME": "/home/ada"},
			home.Dirs{Config: "/home/ada/.config/boutdesk", Data: "/home/ada/.local/share/boutdesk", Cache: "/home/ada/.cache/boutdesk"},
		},
		"XDG variables": {
			map[string]string{"HOME": "/home/ada", "XDG_CONFIG_HOME": "/c", "XDG_DATA_HOME": "/d", "XDG_CACHE_HOME": "/d"},
			home.Dirs{Config: "/c/boutdesk", Data: "/d/boutdesk", Cache: "/d/boutdesk/cache"},
		},
		"BOUTDESK_HOME": {
			map[string]string{"HOME": "/home/ada", "XDG_DATA_HOME": "/d", "BOUTDESK_HOME": "/stick"},
			home.Dirs{Config: "/stick/config", Data: "/stick/data", Cache: "/stick/cache"},
		},
		"no home": {nil, home.Dirs{Config: temp, Data: temp, Cache: filepath.Join(temp, "cache")}},
	} {
		t.Run(name, func(t *testing.T) {
			setEnvironment(t, c.environment)
			if got := home.System(); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestDocumentsAndDesktopFollowTheSystem(t *testing.T) {
	config := t.TempDir()
	if err := os.WriteFile(filepath.Join(config, "user-dirs.dirs"), []byte(`XDG_DOCUMENTS_DIR="$HOME/Dokumente"`), 0o600); err != nil {
		t.Fatal(err)
	}
	setEnvironment(t, map[string]string{"HOME": "/home/ada", "XDG_CONFIG_HOME": config})
	if home.User().Documents != "/home/ada/Dokumente" || home.User().Desktop != "/home/ada/Desktop" {
		t.Errorf("documents in %s, desktop in %s", home.User().Documents, home.User().Desktop)
	}
}
