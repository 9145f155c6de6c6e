package players

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/extras"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// editAccount asks for a player's fee, paid mark and note, and for the fee that is usual at this event.
func (s *screen) editAccount(p roster.Player) {
	c, details := s.ctx, s.ctx.Event().Details
	usual, own := widgets.NewEntry(""), widgets.NewEntry(c.T("fee.own.usual"))
	paid, note := widgets.NewCheck(c.T("fee.paid"), nil), widgets.NewEntry("").WithText(p.Account.Note)
	paid.SetChecked(p.Account.Paid)
	if details.Fee > 0 {
		usual.SetText(c.Translate(details.Fee))
	}
	if p.Account.OwnFee {
		own.SetText(c.Translate(p.Account.Fee))
	}
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("fee.title", "Player", p.Label()), OK: c.T("forms.save"), Width: 560,
		Body: widgets.Form(
			widgets.Field{Label: c.T("fee.note"), Control: note},
			widgets.Field{Control: paid},
			widgets.Field{Label: c.T("fee.own"), Control: own},
			widgets.Field{Label: c.T("fee.usual"), Control: usual, Hint: c.T("fee.hint")}),
		OnOK: func() error {
			account := roster.Account{OwnFee: strings.TrimSpace(own.Text) != "", Paid: paid.Checked, Note: note.Text}
			var ownErr, usualErr error
			account.Fee, ownErr = roster.ParseMoney(own.Text)
			details.Fee, usualErr = roster.ParseMoney(usual.Text)
			if err := cmp.Or(own.WrapError(ownErr), usual.WrapError(usualErr), note.WrapError(account.Validate())); err != nil {
				return err
			}
			if err := c.Desk.ChangeDetails(details); err != nil {
				return err
			}
			return extras.SetAccount(c.Desk, p.ID, account)
		},
	})
}

func (s *screen) togglePaid(p roster.Player) {
	account, done := p.Account, "fee.marked-paid"
	if account.Paid = !account.Paid; !account.Paid {
		done = "fee.marked-unpaid"
	}
	s.ctx.Dialogs.Report(extras.SetAccount(s.ctx.Desk, p.ID, account), s.ctx.T(done, "Player", describe(p)))
}

func hasFees(e *tournament.Event) bool {
	return e.Details.Fee > 0 || slices.ContainsFunc(e.Players, func(p roster.Player) bool { return p.Account.OwnFee || p.Account.Paid })
}

// feeColumn shows what each player owes, ticked once it is paid.
func (s *screen) feeColumn() widgets.Col[roster.Player] {
	return widgets.Col[roster.Player]{
		Title: s.ctx.T("fee.paid"), Width: 90,
		Text:    func(p roster.Player) string { return s.ctx.Translate(p.Account.Due(s.ctx.Event().Details.Fee)) },
		Icon:    func(p roster.Player) fyne.Resource { return widgets.CheckIcon(p.Account.Paid) },
		Compare: widgets.By(func(p roster.Player) string { return strconv.FormatBool(p.Account.Paid) }),
	}
}
