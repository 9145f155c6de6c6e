//go:build !windows

package chime

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"boutdesk/model/clock"
	"boutdesk/model/message"
)

func TestTheFirstPlayerThatWorksGetsAWaveFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if err := Play(clock.EndSignal); !errors.Is(err, message.New("chime.no_player")) {
		t.Errorf("without a player: %v", err)
	}
	for name, script := range map[string]string{"paplay": "exit 1", "aplay": `/bin/cp "$1" "$0.wav"`} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := Play(clock.WarningSignal); err != nil {
		t.Fatal(err)
	}
	played, err := os.ReadFile(filepath.Join(dir, "aplay.wav"))
	if err != nil || !bytes.HasPrefix(played, []byte("RIFF")) || int(binary.LittleEndian.Uint32(played[4:])) != len(played)-8 {
		t.Errorf("no WAV file of the stated size was played (%v)", err)
	}
}

func TestTheTonesAreLoudAndDoNotClip(t *testing.T) {
	samples := strike(melody(clock.EndSignal))
	peak := 0
	for i := 1; i < len(samples); i++ {
		peak = max(peak, int(samples[i]))
		if step := int(samples[i]) - int(samples[i-1]); max(step, -step) > 1<<15 {
			t.Fatalf("sample %d wraps round", i)
		}
	}
	if peak < 1<<14 {
		t.Errorf("the peak is only %d", peak)
	}
}
