package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/adrg/xdg"
)

// place is a folder that a picker offers a button for.
type place struct {
	name, path string
	icon       fyne.Resource
}

func (f *Files) places() []place {
	places := []place{
		{f.ctx.T("picker.event-folder"), f.eventFolder(), theme.FolderIcon()},
		{f.ctx.T("picker.home"), xdg.Home, theme.HomeIcon()},
		{f.ctx.T("picker.desktop"), xdg.UserDirs.Desktop, theme.DesktopIcon()},
		{f.ctx.T("picker.documents"), xdg.UserDirs.Documents, theme.DocumentIcon()},
		{f.ctx.T("picker.downloads"), xdg.UserDirs.Download, theme.DownloadIcon()},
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
	for _, folder := range []string{f.Folder, f.eventFolder(), xdg.UserDirs.Documents, xdg.Home} {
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
