/* The C interface of cubetab, in C99. `pkg-config --cflags --libs cubetab` gives the flags. A program that
 * generates nothing may link -lcubetab alone, and then loads no OpenMP.
 *
 * A function that can fail returns a status. If its `error` is not NULL, a failure also writes the cause
 * there. No exception leaves a function, and none prints or exits. No other pointer may be NULL, unless it
 * says so or is to an array of 0.
 *
 * Threads: any number may use one table or solver at once, until it is closed. A request is for one thread at
 * a time.
 *
 * A state is a row of cubetab_slots() bytes, one for each slot of each set in turn: piece * orientations +
 * side. Several states lie end to end. <cubetab/table.hpp> has the same operations, and says more of each. */
#ifndef CUBETAB_CUBETAB_H
#define CUBETAB_CUBETAB_H

#include <stddef.h>
#include <stdint.h>

#define CUBETAB_API __attribute__((visibility("default")))

/* No table whose states can be used has more slots. */
#define CUBETAB_MAX_SLOTS 127

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming) */

/* Later releases may add failures. */
typedef enum {
  CUBETAB_OK = 0,
  CUBETAB_BAD_INPUT = 1,
  CUBETAB_MISSING_TABLE = 2,
  CUBETAB_OUT_OF_MEMORY = 3,
  CUBETAB_STOPPED = 4,
  CUBETAB_FAILURE = 5,
  CUBETAB_GAVE_UP = 6
} cubetab_status;

typedef struct {
  /* UTF-8 with a final zero, cut short if need be. */
  char message[512];
} cubetab_error;

typedef struct cubetab_table cubetab_table;
typedef struct cubetab_request cubetab_request;
typedef struct cubetab_solver cubetab_solver;
typedef struct cubetab_solutions cubetab_solutions;
typedef uint64_t cubetab_cursor;

typedef struct {
  /* With spaces between them, and a final zero. */
  const char* moves;
  /* In the metric. */
  size_t length;
  /* 1 if it is proved that none is shorter, and otherwise 0. */
  int optimal;
} cubetab_solution;

/* NOLINTEND(readability-identifier-naming) */

/* Reading and solving: libcubetab. */

/* `folder` is NULL for that of the commands. After a failure `*table` is NULL. */
CUBETAB_API cubetab_status cubetab_open(const char* name_or_file, const char* folder, cubetab_table** table,
                                        cubetab_error* error);
/* NULL is allowed. */
CUBETAB_API void cubetab_close(cubetab_table* table);
/* Expands the whole table now, for a long search. With 0 threads it uses all. */
CUBETAB_API cubetab_status cubetab_load(const cubetab_table* table, unsigned threads, cubetab_error* error);

/* What these return lasts as long as the table. */
CUBETAB_API size_t cubetab_slots(const cubetab_table* table);
CUBETAB_API size_t cubetab_moves(const cubetab_table* table);
/* NULL past the last move. */
CUBETAB_API const char* cubetab_move_name(const cubetab_table* table, size_t move);
/* The name of a set of pieces, with its slots and orientations; NULL past the last set. */
CUBETAB_API const char* cubetab_piece_set(const cubetab_table* table, size_t set, size_t* slots,
                                          size_t* orientations);
CUBETAB_API const char* cubetab_metric(const cubetab_table* table);
/* Each is 1 or 0: whether its search stopped early; whether its entries are distances modulo 3; whether it is
 * indexed. */
CUBETAB_API int cubetab_is_partial(const cubetab_table* table);
CUBETAB_API int cubetab_is_mod3(const cubetab_table* table);
CUBETAB_API int cubetab_has_cursors(const cubetab_table* table);
/* The number of states at each distance below `*levels`. */
CUBETAB_API const uint64_t* cubetab_counts(const cubetab_table* table, size_t* levels);

/* `text` is a sequence, or a state in any form that `cubetab solve` reads. "" is the solved state. */
CUBETAB_API cubetab_status cubetab_parse(const cubetab_table* table, const char* text, uint8_t* state,
                                         cubetab_error* error);
/* States `first` to `first + count - 1` of the endless sequence of `seed`. */
CUBETAB_API cubetab_status cubetab_random_states(const cubetab_table* table, uint64_t seed, uint64_t first,
                                                 size_t count, uint8_t* states, cubetab_error* error);
/* Makes one of the table's moves on each state, in place. It does not check them. */
CUBETAB_API cubetab_status cubetab_apply(const cubetab_table* table, size_t move, size_t count,
                                         uint8_t* states, cubetab_error* error);
CUBETAB_API cubetab_status cubetab_distances(const cubetab_table* table, size_t count, const uint8_t* states,
                                             uint16_t* distances, cubetab_error* error);
/* Writes a shortest solution, with a final zero. It is CUBETAB_BAD_INPUT if that needs more than `size`
 * bytes. */
CUBETAB_API cubetab_status cubetab_solve(const cubetab_table* table, const uint8_t* state, char* solution,
                                         size_t size, cubetab_error* error);

/* A cursor is where a state is in this table, which must be an indexed one. `*entry` gets its distance, or in
 * a mod3 table the distance modulo 3. */
CUBETAB_API cubetab_status cubetab_locate(const cubetab_table* table, const uint8_t* state,
                                          cubetab_cursor* cursor, uint16_t* entry, cubetab_error* error);
/* Follows moves[i] from from[i] to to[i], and reads entries[i] there. `to` may be `from`. */
CUBETAB_API cubetab_status cubetab_follow(const cubetab_table* table, size_t count,
                                          const cubetab_cursor* from, const uint16_t* moves,
                                          cubetab_cursor* to, uint16_t* entries, cubetab_error* error);

/* Generating and searching: libcubetab-generate. */

/* NULL if there is no memory. */
CUBETAB_API cubetab_request* cubetab_request_new(void);
/* NULL is allowed. */
CUBETAB_API void cubetab_request_free(cubetab_request* request);
/* `option` is one of `cubetab gen` that bears on the table or its search, without its dashes, such as
 * "pieces" or "max-depth"; or "table", for a name; or for a solver "method", "max-length", "time-limit" or
 * "prune". A flag takes "true" or "false". An option that may be repeated adds its value, and any other
 * replaces the last. */
CUBETAB_API cubetab_status cubetab_request_set(cubetab_request* request, const char* option,
                                               const char* value, cubetab_error* error);
/* `progress` is called on the calling thread, with the levels that are finished and the share of the next
 * that is done. It returns 0 to go on, and anything else for CUBETAB_STOPPED. NULL removes it. */
CUBETAB_API void cubetab_request_watch(cubetab_request* request,
                                       int (*progress)(void* context, size_t levels, double share),
                                       void* context);

/* The bytes that cubetab_generate would take: of memory, and of its file before compression. */
CUBETAB_API cubetab_status cubetab_estimate(cubetab_request* request, double* memory, double* file,
                                            cubetab_error* error);
/* `*counts` lasts until the request is next used. */
CUBETAB_API cubetab_status cubetab_histogram(cubetab_request* request, const uint64_t** counts,
                                             size_t* levels, cubetab_error* error);
/* Replaces the file atomically, and opens it unless `table` is NULL, as it must be for a table of bounds. */
CUBETAB_API cubetab_status cubetab_generate(cubetab_request* request, cubetab_table** table,
                                            cubetab_error* error);
/* The same, but only if the table is missing and has at most 256 MiB. */
CUBETAB_API cubetab_status cubetab_open_or_generate(cubetab_request* request, cubetab_table** table,
                                                    cubetab_error* error);

/* Solves to the goal of `request`, by default the whole 3x3x3, and makes the tables that it lacks. It keeps
 * nothing of the request. After a failure `*solver` is NULL. <cubetab/search.hpp> says more. */
CUBETAB_API cubetab_status cubetab_solver_new(cubetab_request* request, cubetab_solver** solver,
                                              cubetab_error* error);
/* NULL is allowed. */
CUBETAB_API void cubetab_solver_free(cubetab_solver* solver);
/* Finds up to `count` solutions, shortest first, and at most `within` moves longer than that. If the limits
 * allow none it is CUBETAB_GAVE_UP, and the error says what was proved. After a failure `*found` is NULL. */
CUBETAB_API cubetab_status cubetab_search(cubetab_solver* solver, const char* text, size_t count,
                                          size_t within, cubetab_solutions** found, cubetab_error* error);
/* The bytes of a state of the solver's puzzle. */
CUBETAB_API size_t cubetab_solver_slots(const cubetab_solver* solver);
/* The search for such a state. */
CUBETAB_API cubetab_status cubetab_search_state(cubetab_solver* solver, const uint8_t* state, size_t count,
                                                size_t within, cubetab_solutions** found,
                                                cubetab_error* error);
/* The searches that other threads are running end as CUBETAB_STOPPED. Later ones run as usual. */
CUBETAB_API void cubetab_solver_stop(cubetab_solver* solver);
/* NULL past the last. It lasts as long as `found`. */
CUBETAB_API const cubetab_solution* cubetab_solution_at(const cubetab_solutions* found, size_t number);
/* NULL is allowed. */
CUBETAB_API void cubetab_solutions_free(cubetab_solutions* found);

#ifdef __cplusplus
}
#endif

#endif
