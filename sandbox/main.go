package sandbox

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/planschool/planschool/sandbox/internal/confine"
	"github.com/planschool/planschool/sandbox/internal/jq"
	"github.com/planschool/planschool/sandbox/internal/opa"
	"github.com/planschool/planschool/sandbox/internal/paste"
	"github.com/planschool/planschool/sandbox/internal/python"
	"github.com/planschool/planschool/sandbox/internal/wire"
)

// childFlag is a flag so that a binary that forgot to call Main refuses it,
// and does not start children of its own.
const childFlag = "--sandbox-child"

// Main must be called first in main, and in the TestMain of tests that run
// jobs. In a child it serves one job and exits. Otherwise it returns at once.
func Main() {
	if len(os.Args) != 2 || os.Args[1] != childFlag {
		return
	}
	out := wire.NewWriter(os.Stdout)
	out.Finish(serve(out))
	os.Exit(0)
}

func serve(out *wire.Writer) error {
	os.Clearenv()
	// A signal to the whole group must not cut short a request that the server means to finish.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(maxHeap * 7 / 8) // so that garbage never counts against the cap
	if err := confine.Enter(confine.Limits{Memory: maxAddressSpace, CPUSeconds: uint64(deadline / time.Second)}); err != nil {
		return err
	}
	request, err := wire.ReadRequest(os.Stdin)
	if err != nil {
		return err
	}
	go func() {
		// The server holds the pipe open for as long as it lives, however it dies.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()

	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	outcome := make(chan error, 2)
	go func() { outcome <- evaluate(ctx, request, out) }()
	go func() {
		stop(watch())
		time.Sleep(grace)
		outcome <- context.Cause(ctx)
	}()
	return <-outcome
}

func evaluate(ctx context.Context, request wire.Request, out *wire.Writer) error {
	request.Code = paste.Clean(request.Code)
	switch Language(request.Language) {
	case Starlark:
		return python.Run(ctx, request, out)
	case JQ:
		return jq.Run(ctx, request, out)
	case Rego:
		return opa.Run(ctx, request, out)
	}
	return fmt.Errorf("there is no language %q", request.Language)
}
