// Package metrics counts what a server does, for Prometheus.
package metrics

import (
	"context"
	"errors"
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/sandbox"
)

// Metrics are one server's.
type Metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	jobs      *prometheus.CounterVec
}

// New starts counting.
func New(version string, pingDatabase func(context.Context) error) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	register.NewGauge(prometheus.GaugeOpts{
		Name: "planschool_build_info", Help: "The release that is running.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "planschool_database_up", Help: "Whether the database answers.",
	}, func() float64 {
		if pingDatabase(context.Background()) != nil {
			return 0
		}
		return 1
	})
	return &Metrics{
		registry: registry,
		requests: register.NewCounterVec(prometheus.CounterOpts{
			Name: "planschool_http_requests_total", Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		durations: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "planschool_http_request_duration_seconds", Help: "Time taken to answer a request.",
			Buckets: []float64{.001, .0025, .01, .025, .1, .25, 1, 2.5, 10},
		}, []string{"method", "route"}),
		jobs: register.NewCounterVec(prometheus.CounterOpts{
			Name: "planschool_sandbox_jobs_total", Help: "Runs of learners' code.",
		}, []string{"language", "result"}),
	}
}

// Request counts a request that has been answered.
func (m *Metrics) Request(method, route string, status int, took time.Duration) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(took.Seconds())
}

// Runner counts the jobs that runner is given.
func (m *Metrics) Runner(runner grader.Runner) grader.Runner { return countedRunner{runner, m.jobs} }

type countedRunner struct {
	grader.Runner
	jobs *prometheus.CounterVec
}

func (c countedRunner) Run(ctx context.Context, job sandbox.Job) (sandbox.Result, error) {
	result, err := c.Runner.Run(ctx, job)
	outcome := "ok"
	switch {
	case errors.Is(err, sandbox.ErrBusy):
		outcome = "busy"
	case err != nil && ctx.Err() != nil:
		outcome = "abandoned"
	case err != nil:
		outcome = "fault"
	case result.Failure != nil:
		outcome = "failed"
	}
	c.jobs.WithLabelValues(string(job.Language), outcome).Inc()
	return result, err
}

// Handler serves the metrics and Go's profiles. It leaves out the command line, which may hold a password.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	mux.Handle("GET /debug/pprof/goroutine", pprof.Handler("goroutine"))
	return mux
}
