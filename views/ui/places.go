package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// place is a folder that a picker offers a button for.
type place struct {
	name, path string
	icon       fyne.Resource
}

func (f *Files) places() []place {
	home, _ := os.UserHomeDir()
	places := []place{
		{f.ctx.T("picker.event-folder"), f.eventFolder(), theme.FolderIcon()},
		{f.ctx.T("picker.home"), home, theme.HomeIcon()},
		{f.ctx.T("picker.desktop"), userFolder("DESKTOP", "Desktop"), theme.DesktopIcon()},
		{f.ctx.T("picker.documents"), userFolder("DOCUMENTS", "Documents"), theme.DocumentIcon()},
		{f.ctx.T("picker.downloads"), userFolder("DOWNLOAD", "Downloads"), theme.DownloadIcon()},
	}
	for _, drive := range drives() {
		places = append(places, place{cmp.Or(filepath.VolumeName(drive), filepath.Base(drive)), drive, theme.StorageIcon()})
	}
	return slices.DeleteFunc(places, func(p place) bool { return !isFolder(p.path) })
}

// drives lists where a USB stick may be.
func drives() (paths []string) {
	if filepath.Separator == '\\' {
		for letter := 'C'; letter <= 'Z'; letter++ {
			paths = append(paths, string(letter)+`:\`)
		}
		return paths
	}
	for _, pattern := range []string{"/media/*/*", "/run/media/*/*", "/Volumes/*"} {
		found, _ := filepath.Glob(pattern)
		paths = append(paths, found...)
	}
	return paths
}

// startFolder is where a picker starts.
func (f *Files) startFolder() string {
	home, _ := os.UserHomeDir()
	for _, folder := range []string{f.Folder, f.eventFolder(), userFolder("DOCUMENTS", "Documents"), home} {
		if isFolder(folder) {
			return folder
		}
	}
	return "."
}

// eventFolder is empty for a demo, which lies among the program's data, where nobody would find a PDF again.
func (f *Files) eventFolder() string {
	if f.ctx.Desk == nil || strings.HasPrefix(f.ctx.Desk.Path(), f.ctx.Desk.Home().OrSystem().Data+string(filepath.Separator)) {
		return ""
	}
	return filepath.Dir(f.ctx.Desk.Path())
}

// userFolder finds a folder such as Documents, which Linux desktops name in the user's language.
func userFolder(key, usualName string) string {
	home, _ := os.UserHomeDir()
	config, _ := os.UserConfigDir()
	list, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs"))
	for line := range strings.Lines(string(list)) {
		if folder, ok := strings.CutPrefix(line, "XDG_"+key+"_DIR="); ok {
			return filepath.Clean(strings.Replace(unquote(folder), "$HOME", home, 1))
		}
	}
	return filepath.Join(home, usualName)
}
