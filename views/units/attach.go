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

func (s *screen) pickSheet() {
	s.ctx.Files.PickFile(s.ctx.T("units.attach.pick"), unitlib.SheetExtensions(), func(path string) error {
		s.ctx.Tasks.Post(func() { s.describeSheet(path) })
		return nil
	})
}

// describeSheet asks what an attached sheet shows.
func (s *screen) describeSheet(path string) {
	t, file := s.ctx.T, filepath.Base(path)
	name, kind := widgets.NewEntry(""), widgets.NewSelect(ui.TranslateAll(s.ctx, unit.Types()), nil)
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
		s.attach(path, about, dialog)
		return ui.ErrStayOpen
	}
	s.ctx.Dialogs.Show(dialog)
}

// attach keeps the form open until the sheet is in the library, so that nothing typed is lost.
func (s *screen) attach(path string, about unit.Attached, form *ui.Dialog) {
	var attached unit.Unit
	home := s.ctx.Desk.Home()
	s.ctx.Tasks.RunThen(s.ctx.T("units.attach.working"), func(ctx context.Context, _ func(done, total int)) (err error) {
		attached, err = unitlib.AttachSheet(ctx, home, path, about)
		return err
	}, func(err error) {
		if err == nil {
			form.Close()
			s.library.load(library.Key(attached), true)
			s.ctx.Focus.Set(s.library.search)
			s.ctx.Toasts.Success(s.ctx.T("units.import.one", "Name", attached.Name()))
		} else if !errors.Is(err, context.Canceled) {
			form.SetError(err)
		}
	})
}
