package sandbox

import (
	"context"
	"errors"
	"testing"
	"time"
)

var (
	honestJob  = Job{Language: Starlark, Code: "1 + 1"}
	endlessJob = Job{Language: Starlark, Code: endlessLoop}
)

// watched tells when it is first waited on, which a pool does once it has admitted the job.
type watched struct {
	context.Context
	tell func()
}

func (w watched) Done() <-chan struct{} {
	w.tell()
	return w.Context.Done()
}

// start runs a job in the background, and returns once the pool has admitted it.
func start(ctx context.Context, pool *Pool, job Job) <-chan error {
	admitted, tell := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() {
		defer tell()
		_, err := pool.Run(watched{ctx, tell}, job)
		done <- err
	}()
	<-admitted.Done()
	return done
}

func TestOthersRunBesideAnEndlessLoop(t *testing.T) {
	pool := newPool(t, Options{})
	loop := start(t.Context(), pool, endlessJob)
	if got := render(run(t, pool, honestJob)); got != "2\n" {
		t.Errorf("got %q", got)
	}
	if len(loop) > 0 {
		t.Error("the honest job waited for the loop to end")
	}
}

func TestAFullQueueIsBusyAndRecovers(t *testing.T) {
	pool := newPool(t, Options{Workers: 1, Queue: 1})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	loop := start(ctx, pool, endlessJob)
	for worker := pool.others.shares[0]; worker.TryAcquire(1); { // until the loop has it
		worker.Release(1)
		time.Sleep(time.Millisecond)
	}
	queued := start(t.Context(), pool, honestJob)
	if _, err := pool.Run(t.Context(), honestJob); !errors.Is(err, ErrBusy) {
		t.Errorf("a third job got %v, want ErrBusy", err)
	}
	cancel()
	if err := <-loop; !errors.Is(err, context.Canceled) {
		t.Errorf("the cancelled job got %v", err)
	}
	if err := <-queued; err != nil {
		t.Errorf("the queued job got %v", err)
	}
}

func TestCloseStopsJobsAndRefusesMore(t *testing.T) {
	pool := New(Options{Warm: true})
	loop := start(t.Context(), pool, endlessJob)
	pool.Close()
	if err := <-loop; !errors.Is(err, errClosed) {
		t.Errorf("the running job got %v", err)
	}
	if _, err := pool.Run(t.Context(), honestJob); !errors.Is(err, errClosed) {
		t.Errorf("a later job got %v", err)
	}
}

func TestAWarmChildThatHasDiedIsPassedOver(t *testing.T) {
	pool := newPool(t, Options{Workers: 1, Warm: true})
	c := <-pool.idle
	c.discard()
	pool.idle <- c
	if got := render(run(t, pool, honestJob)); got != "2\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnUnknownLanguageIsAnError(t *testing.T) {
	if _, err := newPool(t, Options{}).Run(t.Context(), Job{Language: "cobol"}); err == nil {
		t.Error("got no error")
	}
}

func TestGuestsLeaveAWorkerAndAQueueForOthers(t *testing.T) {
	pool := newPool(t, Options{Workers: 2, Queue: 1})
	guestJob := endlessJob
	guestJob.Guest = true
	running, queued := start(t.Context(), pool, guestJob), start(t.Context(), pool, guestJob)
	if _, err := pool.Run(t.Context(), guestJob); !errors.Is(err, ErrBusy) {
		t.Errorf("a third guest got %v, want ErrBusy", err)
	}
	if got := render(run(t, pool, honestJob)); got != "2\n" || len(running)+len(queued) > 0 {
		t.Errorf("got %q, after %d of the guests' jobs", got, len(running)+len(queued))
	}
}
