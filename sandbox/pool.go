package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"
)

// ErrBusy means that the job was not run to its end for want of room. Try it again soon.
var ErrBusy = errors.New("sandbox: too many jobs at once")

var errClosed = errors.New("sandbox: the pool is closed")

// Options configure a Pool. The zero value suits a command that runs a few jobs.
type Options struct {
	// Workers is how many jobs run at once. The default is two for each
	// processor, and at least four, so that a few endless loops hold nobody up.
	Workers int
	// Queue is how many more may wait for a worker. The default is eight for each.
	Queue int
	// Warm is how many children are kept started, ready for the next jobs.
	Warm int
}

// Pool runs jobs, each in a new process. It is safe for concurrent use.
type Pool struct {
	admitted *semaphore.Weighted // jobs that run or wait
	working  *semaphore.Weighted // jobs that run
	warm     chan *child

	mu       sync.Mutex // orders the start of a job against Close
	closed   context.Context
	shut     context.CancelCauseFunc
	children sync.WaitGroup
}

// New returns a pool, which must be closed. The binary must call Main.
func New(options Options) *Pool {
	workers := cmp.Or(options.Workers, max(4, 2*runtime.GOMAXPROCS(0)))
	p := &Pool{
		admitted: semaphore.NewWeighted(int64(workers + cmp.Or(options.Queue, 8*workers))),
		working:  semaphore.NewWeighted(int64(workers)),
		warm:     make(chan *child, options.Warm),
	}
	p.closed, p.shut = context.WithCancelCause(context.Background())
	for range options.Warm {
		p.warmUp()
	}
	return p
}

// Run runs a job. An error is ErrBusy, the context's, or a fault of the
// sandbox; whatever the code itself does wrong is in the Result.
func (p *Pool) Run(ctx context.Context, job Job) (Result, error) {
	if len(job.Code) > maxCode {
		return Result{Failure: &Failure{Message: fmt.Sprintf("Your code is too long: the limit is %d KB.", maxCode>>10)}}, nil
	}
	size := 0
	for _, document := range job.Documents {
		size += len(document.JSON)
	}
	if size > maxDocuments {
		return Result{}, fmt.Errorf("sandbox: the documents hold %d bytes, and the limit is %d MB", size, maxDocuments>>20)
	}
	if err := p.enter(ctx); err != nil {
		return Result{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, deadline, ErrBusy)
	defer cancel()

	var c *child
	defer func() { go p.retire(c) }() // in the background, so as not to delay the result
	select {
	case c = <-p.warm:
		// A child may have been killed while it waited. A job has no effects, so it can be run again.
		if result, err := p.runIn(ctx, c, job); err == nil || ctx.Err() != nil {
			return result, err
		}
		c.discard()
	default:
	}
	c, err := startChild()
	if err != nil {
		return Result{}, fmt.Errorf("sandbox: starting a child: %w", err)
	}
	return p.runIn(ctx, c, job)
}

func (p *Pool) runIn(ctx context.Context, c *child, job Job) (Result, error) {
	defer context.AfterFunc(ctx, c.kill)()
	defer context.AfterFunc(p.closed, c.kill)()
	result, err := c.run(job)
	if err != nil {
		return Result{}, cmp.Or(context.Cause(ctx), context.Cause(p.closed), err)
	}
	return result, nil
}

// Close stops every job, and returns once every child has ended.
func (p *Pool) Close() {
	p.mu.Lock()
	p.shut(errClosed)
	p.mu.Unlock()
	p.children.Wait()
	for {
		select {
		case c := <-p.warm:
			c.discard()
		default:
			return
		}
	}
}

// enter waits for a worker. If it succeeds, retire must follow.
func (p *Pool) enter(ctx context.Context) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !p.admitted.TryAcquire(1) {
		return ErrBusy
	}
	defer func() {
		if err != nil {
			p.admitted.Release(1)
		}
	}()
	patience, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	if p.working.Acquire(patience, 1) != nil {
		return cmp.Or(ctx.Err(), ErrBusy)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed.Err() != nil {
		p.working.Release(1)
		return errClosed
	}
	p.children.Add(1)
	return nil
}

// retire clears up after a job, whose child is nil if none started, and frees its worker.
func (p *Pool) retire(c *child) {
	if c != nil {
		c.discard()
	}
	p.warmUp()
	p.working.Release(1)
	p.admitted.Release(1)
	p.children.Done()
}

// warmUp starts a child for a later job, if there is room for one. Should it
// fail, that job starts its own child and reports the error.
func (p *Pool) warmUp() {
	if len(p.warm) == cap(p.warm) || p.closed.Err() != nil {
		return
	}
	c, err := startChild()
	if err != nil {
		return
	}
	select {
	case p.warm <- c:
	default:
		c.discard()
	}
}
