// Package display puts the window on a real screen. It alone needs OpenGL, so
// everything else in views can be tested without.
package display

import (
	"fmt"
	"image"
	"net/url"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"
	"github.com/go-gl/glfw/v3.4/glfw"

	"boutdesk/app"
	"boutdesk/app/home"
	"boutdesk/assets/icon"
	"boutdesk/assets/locale"
	"boutdesk/views"
	"boutdesk/views/ui"
)

// ReadManifest reads FyneApp.toml, which a plain go build leaves out of the program.
func ReadManifest(text string) fyne.AppMetadata {
	var manifest struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(text, &manifest); err != nil {
		panic(err) // the file is built in
	}
	d := manifest.Details
	return fyne.AppMetadata{
		ID: d.ID, Name: d.Name, Version: d.Version, Build: d.Build,
		Icon: fyne.NewStaticResource("boutdesk.png", icon.PNG), Migrations: manifest.Migrations,
	}
}

// Run shows the window, with the event that args names if any, and returns the exit status.
// A language overrules the preferred one for this run.
func Run(about fyne.AppMetadata, args []string, language locale.Language) int {
	dirs := home.System()
	stopCatching := dirs.CatchCrashes()
	status := run(about, dirs, args, language)
	stopCatching()
	return status
}

func run(about fyne.AppMetadata, dirs home.Dirs, args []string, language locale.Language) int {
	// The start is quicker with the texts read on another core, and with no garbage collected until it is over.
	go views.PreferredLocale(dirs, language)
	gcPercent := debug.SetGCPercent(-1)
	time.AfterFunc(2*time.Second, func() { debug.SetGCPercent(gcPercent) })

	if !hasDisplay() {
		fmt.Fprintln(os.Stderr, views.PreferredLocale(dirs, language).T("window.no-display"))
		return 1
	}
	fyneapp.SetMetadata(about)
	application := fyneapp.NewWithID(about.ID)
	fyne.SetCurrentApp(noAnimationApp{application})
	frame := application.NewWindow(about.Name)
	frame.SetMaster()
	frame.Resize(fyne.NewSize(1360, 740))
	frame.CenterOnScreen()

	var idle idleWaiter
	window := views.NewWindow(frame, app.Options{Home: dirs}, ui.System{
		Post:          idle.post,
		SecondMonitor: secondMonitor,
		Spawn:         func(f func()) { go f() },
		// A file's absolute path cannot be taken for an option, and no shell reads it.
		View: func(path string) error { return application.OpenURL(&url.URL{Opaque: path}) },
		Report: func(recovered any, stack []byte) string {
			defer dirs.LastCrash() // it is told now, and so not again at the next start
			return dirs.WriteCrashLog(recovered, stack)
		},
	})
	defer window.Close()
	window.UseLanguage(language)
	window.Start(args...)
	frame.Show()
	native := nativeWindow(frame)
	if native == nil {
		text := views.PreferredLocale(dirs, language).T("window.no-opengl")
		fmt.Fprintln(os.Stderr, text)
		alert(about.Name, text)
		return 1
	}
	fillSmallScreen(native, frame, idle.post)
	if glfw.GetPlatform() == glfw.PlatformX11 { // the only platform on which this has been tried
		time.AfterFunc(time.Second, idle.waitSoon)
	}
	application.Run()
	return 0
}

// hasDisplay asks GLFW, which reports that it could not start by panicking at its next call.
func hasDisplay() (ok bool) {
	defer func() { _ = recover() }()
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11)) // trying Wayland would write an error line
	}
	if glfw.Init() != nil {
		return false
	}
	glfw.GetMonitors()
	if glfw.GetPlatform() == glfw.PlatformWayland {
		glfw.Terminate() // so that Fyne can still choose XWayland, where windows would lack a title bar
	}
	return true
}

// secondMonitor asks GLFW, as Fyne's HasSecondaryDisplay panics while there is no monitor at all.
func secondMonitor() (ui.Monitor, bool) {
	monitors := glfw.GetMonitors() // the main one first
	for _, monitor := range monitors {
		if corner := image.Pt(monitor.GetPos()); corner != image.Pt(monitors[0].GetPos()) {
			return ui.Monitor{Corner: corner, NamedLikeMain: monitor.GetName() == monitors[0].GetName()}, true
		}
	}
	return ui.Monitor{}, false
}

// nativeWindow is nil if the window could not be made, of which Fyne only writes a log line.
func nativeWindow(frame fyne.Window) (native *glfw.Window) {
	defer func() { _ = recover() }()
	if w, ok := frame.(interface{ RunWithContext(run func()) }); ok {
		w.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}

// fillSmallScreen maximises the window on a laptop's screen, which Fyne cannot do.
func fillSmallScreen(native *glfw.Window, frame fyne.Window, post func(func())) {
	const spare = 1.2
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		left, top, roomWidth, roomHeight := monitor.GetWorkarea()
		if width, height := native.GetSize(); float64(roomWidth) < spare*float64(width) || roomHeight < height {
			// It must also fit once it is restored, or if there is no window manager to maximise it.
			scale := frame.Canvas().Scale()
			frameLeft, frameTop, frameRight, frameBottom := native.GetFrameSize()
			width, height = min(width, roomWidth-frameLeft-frameRight), min(height, roomHeight-frameTop-frameBottom)
			frame.Resize(fyne.NewSize(float32(width)/scale, float32(height)/scale))
			if glfw.GetPlatform() != glfw.PlatformWayland { // which lets no program place its window
				native.SetPos(left+frameLeft, top+frameTop)
			}
			native.Maximize()
			// Software rendering draws the first frame after that at the old size.
			time.AfterFunc(time.Second/2, func() { post(func() { frame.Canvas().Refresh(frame.Content()) }) })
		}
	}
}

// noAnimationApp turns animations off: a blinking cursor redraws the whole window
// a dozen times a second, all day and on battery.
type noAnimationApp struct{ fyne.App }

func (a noAnimationApp) Settings() fyne.Settings { return noAnimationSettings{a.App.Settings()} }

type noAnimationSettings struct{ fyne.Settings }

func (noAnimationSettings) ShowAnimations() bool { return false }
