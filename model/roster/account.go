package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"boutdesk/model/message"
)

// Account is what only the desk knows about a player. No export of results holds it.
type Account struct {
	// Fee takes the place of the event's usual fee if OwnFee is set.
	OwnFee bool   `json:"own_fee,omitempty"`
	Fee    Money  `json:"fee,omitempty"`
	Paid   bool   `json:"paid,omitempty"`
	Note   string `json:"note,omitempty"`
}

// Due is the player's fee, given the event's usual one.
func (a Account) Due(usual Money) Money {
	if a.OwnFee {
		return a.Fee
	}
	return usual
}

// Validate refuses a fee or a note beyond the limits.
func (a Account) Validate() error {
	if n := utf8.RuneCountInString(a.Note); n > MaxFieldLength {
		return message.New("check.length", "Length", n, "Max", MaxFieldLength)
	}
	return a.Fee.Validate()
}

// Takings adds up the fees of some players.
type Takings struct {
	Due, Paid Money
	// Unpaid counts the players who still owe their fee.
	Unpaid int
}

// TakingsOf adds up the fees. A no-show owes nothing.
func TakingsOf(players []Player, usual Money) (t Takings) {
	for _, p := range players {
		switch due := p.Account.Due(usual); {
		case p.Account.Paid:
			t.Due, t.Paid = t.Due+due, t.Paid+due
		case due > 0 && p.Left.Cause != NoShow:
			t.Due, t.Unpaid = t.Due+due, t.Unpaid+1
		}
	}
	return t
}

// Message gives the totals in one line, or nothing if there are no fees.
func (t Takings) Message() message.Message {
	if t.Due == 0 {
		return message.Message{}
	}
	return message.New("fee.totals", "Due", t.Due, "Paid", t.Paid, "Open", t.Due-t.Paid, "Count", t.Unpaid)
}

// Money is an amount in hundredths of the event's currency.
type Money int

const maxMoney Money = 99_999_99

var amount = regexp.MustCompile(`^\p{Sc}?\s*(\d{1,5})(?:[.,](\d{1,2}|-))?\s*\p{Sc}?$`)

// ParseMoney reads "12", "12.50" or "12,50 €". An empty text gives zero.
func ParseMoney(text string) (Money, error) {
	parts := amount.FindStringSubmatch(cmp.Or(strings.TrimSpace(text), "0"))
	if parts == nil {
		return 0, message.New("fee.unreadable", "Max", maxMoney)
	}
	hundredths, err := strconv.Atoi(parts[1] + (strings.Trim(parts[2], "-") + "00")[:2])
	return Money(hundredths), err
}

// Validate refuses an amount that ParseMoney could not have read.
func (m Money) Validate() error {
	if m < 0 || m > maxMoney {
		return message.New("fee.unreadable", "Max", maxMoney)
	}
	return nil
}

// Message words the amount: "12.50".
func (m Money) Message() message.Message {
	return message.New("decimal", "Units", strconv.Itoa(int(m/100)), "Decimals", fmt.Sprintf("%02d", int(m%100)))
}
