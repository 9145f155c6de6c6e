// Package cli is the command line. It does its work through the same methods as the window.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
)

// The exit statuses.
const (
	Done      = 0
	Refused   = 1
	WrongCall = 2
)

// Console is what a command works with.
type Console struct {
	Out, Err io.Writer
	Options  app.Options
	Version  string
	// Locale is the language of messages; --lang changes it.
	*locale.Locale
}

// WindowCall is what the arguments ask of the window. Either part may be empty.
type WindowCall struct {
	Paths    []string
	Language locale.Language
}

// OpensWindow reports whether the arguments, without the program's name, ask for the
// window: apart from --lang there are none, or just one that is an existing file and no command.
func OpensWindow(args []string) (call WindowCall, opens bool) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Var(choose(&call.Language, locale.Languages()...), "lang", "")
	if flags.Parse(args) != nil {
		return call, false
	}
	if call.Paths = flags.Args(); len(call.Paths) != 1 {
		return call, len(call.Paths) == 0
	}
	return call, isEventArgument(call.Paths[0])
}

func isEventArgument(arg string) bool {
	if info, err := os.Stat(arg); err != nil || info.IsDir() {
		return false
	}
	if strings.Contains(arg, ".") {
		return true // no command has a dot, and this spares loading their texts
	}
	c := Console{Locale: locale.For(locale.English)}
	return arg != "help" && !slices.ContainsFunc(c.root().Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == arg })
}

// Run carries out a command on the standard streams and returns the exit status.
func Run(args []string, version string) int {
	return (&Console{Out: os.Stdout, Err: os.Stderr, Version: version}).Run(args)
}

// Run carries out a command and returns the exit status.
func (c *Console) Run(args []string) int {
	c.Locale = locale.For(c.language(args))
	root := c.root()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(c.Out)
	root.SetErr(c.Err)
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return Done
	case errors.Is(err, errReported):
		return Refused
	}
	_, _ = fmt.Fprintln(c.Err, "boutdesk:", c.Error(err))
	if errors.As(err, &wrongCall{}) {
		c.note(message.New("cli.usage_hint", "Usage", cmd.UseLine(), "Command", cmd.CommandPath()))
		return WrongCall
	}
	return Refused
}

// language looks for --lang ahead of the parser, as the help and the parser's own errors need it too.
func (c *Console) language(args []string) locale.Language {
	for i, arg := range args {
		tag, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			tag, found = args[i+1], true
		}
		if l, known := locale.Parse(tag); found && known {
			return l
		}
	}
	if c.Locale != nil {
		return c.Language()
	}
	return locale.System()
}

func (c *Console) root() *cobra.Command {
	root := c.group("boutdesk [EVENT]", c.T("cli.root"),
		c.newCommand(), c.newLikeCommand(), c.demoCommand(), c.drawCommand(), c.swordFightCommand(),
		c.importCommands(), c.showCommands(), c.exportCommand(), c.dumpCommand(),
		c.printCommand(), c.unitCommand(), c.sheetCommand(), c.recoverCommand(), c.secondCopyCommand(),
		c.stepCommand("pair", c.T("cli.pair"), (*app.Desk).PairNext),
		c.stepCommand("close", c.T("cli.close"), (*app.Desk).CloseRound),
		c.stepCommand("undo", c.T("safety.cli.undo"), (*app.Desk).Undo),
		c.stepCommand("redo", c.T("safety.cli.redo"), (*app.Desk).Redo),
		c.command("snapshot EVENT", c.T("safety.cli.snapshot"), c.snapshot),
		c.command("restore EVENT NUMBER", c.T("safety.cli.restore"), c.restore),
		c.command("check EVENT", c.T("safety.cli.check"), c.check),
		c.packsCommand(), c.forceCommand(),
		c.command("save-pack EVENT FILE", c.T("cli.save_pack"), c.savePack),
		c.command("award EVENT AWARD PLAYER MARK", c.T("cli.award"), c.award),
		c.command("printers", c.T("print.cli.printers"), c.listPrinters),
	)
	root.Version = c.Version
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.PersistentFlags().Var(choose(new(locale.Language), locale.Languages()...), "lang", c.T("cli.flag.lang"))
	root.PersistentFlags().BoolP("help", "h", false, c.T("cli.flag.help"))
	root.Flags().BoolP("version", "v", false, c.T("cli.flag.version"))
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return wrongCall{translateFlagError(err)} })
	root.SetUsageTemplate(c.usageTemplate())

	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "help" {
			cmd.Short, cmd.Long = c.T("cli.flag.help"), ""
		}
	}
	return root
}

// note tells the user what was done, on standard error so that it never mixes with data.
func (c *Console) note(what message.Source) { _, _ = fmt.Fprintln(c.Err, c.Say(what)) }

// change opens an event, works on it, and closes it.
func (c *Console) change(path string, work func(*app.Desk) error) error {
	return c.withDesk(path, c.Options, work)
}

// look is like change, but opens the event for reading only.
func (c *Console) look(path string, work func(*app.Desk) error) error {
	options := c.Options
	options.ReadOnly = true
	return c.withDesk(path, options, work)
}

func (c *Console) withDesk(path string, options app.Options, work func(*app.Desk) error) error {
	desk, err := app.Open(path, options)
	if err != nil {
		return err
	}
	err = work(desk)
	return errors.Join(err, c.closeDesk(desk))
}

// closeDesk tells of backups that failed. They do not fail the command, whose work is saved.
func (c *Console) closeDesk(desk *app.Desk) error {
	err := desk.Close()
	if !desk.ReadOnly() {
		for _, failure := range desk.Backups().Failures() {
			c.note(failure)
		}
	}
	return err
}

// act is like change, and also prints the log entries that the work added.
func (c *Console) act(path string, work func(*app.Desk) error) error {
	return c.change(path, func(d *app.Desk) error {
		logged := len(d.Log())
		err := work(d)
		for _, entry := range d.Log()[logged:] {
			c.note(entry.What)
		}
		if err == nil && len(d.Log()) == logged {
			c.note(message.New("safety.cli.unchanged"))
		}
		return err
	})
}
