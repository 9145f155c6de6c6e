package rehearsal

import (
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"boutdesk/model/xslices"
)

// drop drags a file onto the window as a file manager does, by the XDND protocol.
func (w *window) drop(path string) {
	w.tb.Helper()
	display, _ := xslices.Find(w.env, func(v string) bool { return strings.HasPrefix(v, "DISPLAY=") })
	xgb.Logger.SetOutput(io.Discard) // it remarks that the display asks for no password
	x, err := xgb.NewConnDisplay(strings.TrimPrefix(display, "DISPLAY="))
	w.must(err)
	defer x.Close()
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(x, false, uint16(len(name)), name).Reply()
		w.must(err)
		return reply.Atom
	}
	active, err := w.command("xdotool", "getactivewindow").Output()
	w.must(err)
	target, err := strconv.Atoi(strings.TrimSpace(string(active)))
	w.must(err)
	source, err := xproto.NewWindowId(x)
	w.must(err)
	w.must(xproto.CreateWindowChecked(x, 0, source, xproto.Setup(x).DefaultScreen(x).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	xproto.SetSelectionOwner(x, source, atom("XdndSelection"), xproto.TimeCurrentTime)
	send := func(kind string, a, b, c, d uint32) {
		data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(source), a, b, c, d})
		event := xproto.ClientMessageEvent{Format: 32, Window: xproto.Window(target), Type: atom(kind), Data: data}
		xproto.SendEvent(x, false, xproto.Window(target), 0, string(event.Bytes()))
	}
	const version, middle = 5 << 24, 683<<16 | 384
	send("XdndEnter", version, uint32(atom("text/uri-list")), 0, 0)
	send("XdndPosition", 0, middle, 0, uint32(atom("XdndActionCopy")))
	send("XdndDrop", 0, 0, 0, 0)
	list := (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	w.waitFor("the drop to be taken", func() bool {
		event, _ := x.PollForEvent()
		if asked, ok := event.(xproto.SelectionRequestEvent); ok {
			xproto.ChangeProperty(x, xproto.PropModeReplace, asked.Requestor, asked.Property, asked.Target, 8, uint32(len(list)), []byte(list))
			answer := xproto.SelectionNotifyEvent{Time: asked.Time, Requestor: asked.Requestor, Selection: asked.Selection, Target: asked.Target, Property: asked.Property}
			xproto.SendEvent(x, false, asked.Requestor, 0, string(answer.Bytes()))
		}
		told, ok := event.(xproto.ClientMessageEvent)
		return ok && told.Type == atom("XdndFinished")
	})
	w.settle()
}
