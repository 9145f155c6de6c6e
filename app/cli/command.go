package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// errReported ends a command with status 1 after it has itself said what went wrong.
var errReported = errors.New("reported")

// wrongCall is a fault in the arguments, and ends a command with status 2.
type wrongCall struct{ error } //nolint:errname // named after the exit status that it gives

func (w wrongCall) Unwrap() error { return w.error }

// command makes a command whose arguments are checked against its use line:
// "units EVENT PATH..." takes two or more, and "[NAME]" may be left out.
func (c *Console) command(use, short string, run func(args []string) error) *cobra.Command {
	words := strings.Fields(use)[1:]
	required := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return strings.HasPrefix(w, "[") })
	return &cobra.Command{
		Use: use, Short: short,
		Args: func(_ *cobra.Command, args []string) error {
			for i, name := range required {
				// An empty argument is most likely a script's variable that was never set.
				if i >= len(args) || args[i] == "" {
					return wrongCall{message.New("cli.missing_argument", "Name", strings.TrimSuffix(name, "..."))}
				}
			}
			if len(args) > len(words) && !strings.Contains(use, "...") {
				return wrongCall{message.New("cli.extra_argument", "Argument", args[len(words)])}
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return run(args) },
	}
}

// group makes a command that only holds others.
func (c *Console) group(use, short string, members ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use: use, Short: short, Args: cobra.ArbitraryArgs, DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			names := xslices.Map(cmd.Commands(), func(sub *cobra.Command) string { return sub.Name() })
			switch {
			case len(args) == 0:
				return wrongCall{message.New("cli.missing_command", "Choices", names)}
			case cmd.HasParent():
				return wrongCall{message.New("cli.choice", "Value", args[0], "Choices", names)}
			default:
				return wrongCall{message.New("cli.unknown_command", "Value", args[0], "Choices", names)}
			}
		},
	}
	group.AddCommand(members...)
	return group
}

// parsedFlag is a flag whose text a function checks and stores. The help shows its form and its preset.
type parsedFlag struct {
	form, preset string
	parse        func(text string) error
}

func (f parsedFlag) Type() string          { return f.form }
func (f parsedFlag) String() string        { return f.preset }
func (f parsedFlag) Set(text string) error { return f.parse(text) }

// choose makes a flag that takes one of a few words, in any case.
func choose[T ~string](value *T, allowed ...T) pflag.Value {
	words := xslices.Map(allowed, func(word T) string { return string(word) })
	return parsedFlag{strings.Join(words, "|"), string(*value), func(word string) error {
		if !slices.Contains(words, strings.ToLower(word)) {
			return message.New("cli.choice", "Value", word, "Choices", words)
		}
		*value = T(strings.ToLower(word))
		return nil
	}}
}

// translateFlagError puts the parser's English errors into the user's language.
func translateFlagError(err error) error {
	var (
		unknown *pflag.NotExistError
		bare    *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
		why     message.Message
	)
	switch {
	case errors.As(err, &unknown):
		return message.New("cli.unknown_flag", "Flag", unknown.GetSpecifiedName())
	case errors.As(err, &bare):
		return message.New("cli.flag_needs_value", "Flag", bare.GetFlag().Name)
	case errors.As(err, &invalid):
		if !errors.As(err, &why) {
			why = message.New("cli.bad_value", "Value", invalid.GetValue())
		}
		return message.New("cli.in_flag", "Flag", invalid.GetFlag().Name, "Why", why)
	}
	return err
}

func (c *Console) usageTemplate() string {
	return c.T("cli.usage") + `
  {{.UseLine}}{{if .HasAvailableSubCommands}}

` + c.T("cli.commands") + `{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}

` + c.T("cli.flags") + `
{{.LocalFlags.FlagUsages}}{{.InheritedFlags.FlagUsages}}`
}

// playerArgument finds the player whose number was given.
func playerArgument(e *tournament.Event, arg string) (roster.ID, error) {
	number, err := strconv.Atoi(arg)
	if err != nil {
		return 0, wrongCall{message.New("cli.bad_value", "Value", arg)}
	}
	return e.HolderInBout(roster.Number(number), e.Settings.Bouts)
}
