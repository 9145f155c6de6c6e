package raster

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	// memoryPages of 64 KiB hold each open PDF to 1 GiB, whatever is in it.
	memoryPages = 1 << 14
	// openAtOnce is ample for two previews, a print job and an import.
	openAtOnce = 8
)

// engine compiles PDFium on first use. That takes seconds, unless an earlier
// run has left the machine code in the cache.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	// Compiling leaves much garbage, which would take the program past 500 MB.
	defer debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(40))
	if cache, err := compilationCache(); err == nil {
		if pool, err := startEngine(runtimeConfig().WithCompilationCache(cache)); err == nil {
			return pool, nil
		}
	}
	// A cache that is damaged or cannot be written only costs time.
	return startEngine(runtimeConfig())
})

// cacheFolder is set before the engine starts.
var cacheFolder string

// SetCacheFolder says where the compiled engine is kept between runs. Call it
// before the first Open. Without it, that is in the user's cache folder.
func SetCacheFolder(folder string) { cacheFolder = folder }

func compilationCache() (wazero.CompilationCache, error) {
	folder := cacheFolder
	if folder == "" {
		users, err := os.UserCacheDir()
		if err != nil {
			return nil, err
		}
		folder = filepath.Join(users, "boutdesk")
	}
	return wazero.NewCompilationCacheWithDir(filepath.Join(folder, "pdfium"))
}

func runtimeConfig() wazero.RuntimeConfig {
	return wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryPages).
		WithDebugInfoEnabled(false)
}

func startEngine(config wazero.RuntimeConfig) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context:       experimental.WithCompilationWorkers(context.Background(), runtime.NumCPU()),
		MaxTotal:      openAtOnce,
		RuntimeConfig: config,
		FSConfig:      wazero.NewFSConfig(), // a stranger's PDF sees no files
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
}

// instance waits for the engine, but no longer than ctx allows.
func instance(ctx context.Context) (pdfium.Pdfium, error) {
	started := make(chan struct{})
	go func() {
		defer close(started)
		_, _ = engine() // read below
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-started:
	}
	pool, err := engine()
	if err != nil {
		return nil, err
	}
	return pool.GetInstanceWithContext(ctx)
}
