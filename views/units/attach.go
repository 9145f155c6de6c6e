package units

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"boutdesk/app/store/library"
	"boutdesk/app/unitlib"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) pickSheet() { AttachSheet(s.ctx, s.showAttached) }

func (s *screen) showAttached(attached unit.Unit) {
	s.library.load(library.Key(attached), true)
	s.ctx.Focus.Set(s.library.search)
}

// AttachSheet asks for a PDF or picture and the unit that it shows, and puts that into the library.
func AttachSheet(ctx *ui.Context, done func(unit.Unit)) {
	ctx.Files.PickFile(ctx.T("units.attach.pick"), unitlib.SheetExtensions(), func(path string) error {
		ctx.Tasks.Post(func() { describeSheet(ctx, path, done) })
		return nil
	})
}

// describeSheet asks what an attached sheet shows.
func describeSheet(ctx *ui.Context, path string, done func(unit.Unit)) {
	t, file := ctx.T, filepath.Base(path)
	name, kind := widgets.NewEntry(""), widgets.NewSelect(ui.TranslateAll(ctx, unit.Types()), nil)
	tonsField, bvField := widgets.NewNumberEntry(1, unit.MaxAttachedTons), widgets.NewNumberEntry(1, unit.MaxBV)
	pointsField := widgets.NewNumberEntry(0, unit.MaxAttachedPoints)
	name.SetText(strings.ReplaceAll(strings.TrimSuffix(file, filepath.Ext(file)), "_", " "))
	dialog := &ui.Dialog{Title: t("units.attach.title", "File", file), OK: t("units.attach.ok"), Width: 560, Height: 440, Body: widgets.Form(
		widgets.Field{Label: t("units.column.name"), Control: name, Hint: t("units.attach.name-hint")},
		widgets.Field{Label: t("units.column.type"), Control: kind},
		widgets.Field{Label: t("units.tons"), Control: tonsField},
		widgets.Field{Label: t("units.column.bv"), Control: bvField, Hint: t("units.attach.bv-hint")},
		widgets.Field{Label: t("units.attach.points"), Control: pointsField, Hint: t("units.attach.points-hint")})}
	dialog.OnOK = func() error {
		tons, tonsErr := tonsField.Value()
		bv, bvErr := bvField.Value()
		points, pointsErr := pointsField.OptionalValue()
		about := unit.Attached{Name: name.Text, Type: unit.Types()[kind.Index], Tons: tons, BV: bv, Points: points}
		if err := about.Check(); errors.Is(err, unit.ErrNameLength) {
			return name.WrapError(err)
		}
		if err := cmp.Or(tonsErr, bvErr, pointsErr); err != nil {
			return err
		}
		attach(ctx, path, about, dialog, done)
		return ui.ErrStayOpen
	}
	ctx.Dialogs.Show(dialog)
}

// attach keeps the form open until the sheet is in the library, so that nothing typed is lost.
func attach(ctx *ui.Context, path string, about unit.Attached, form *ui.Dialog, done func(unit.Unit)) {
	var attached unit.Unit
	home := ctx.Desk.Home()
	ctx.Tasks.RunThen(ctx.T("units.attach.working"), func(work context.Context, _ func(done, total int)) (err error) {
		attached, err = unitlib.AttachSheet(work, home, path, about)
		return err
	}, func(err error) {
		if err == nil {
			form.Close()
			done(attached)
			ctx.Toasts.Success(ctx.T("units.import.one", "Name", attached.Name()))
		} else if !errors.Is(err, context.Canceled) {
			form.SetError(err)
		}
	})
}
