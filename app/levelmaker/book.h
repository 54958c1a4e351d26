// A campaign as the level maker's document. Every version of it loads. It needs no window.
#pragma once

#include "app/edit/document.h"
#include "app/levelmaker/page.h"

// A version.
typedef struct Contents {
    const char *name, *about;
    LIST(Page *) pages; // at least one
} Contents;

// Start from zero, and do not move it. Release it with document_free.
typedef struct Book {
    Document document;
    Contents contents;
    Contents on_disk; // as it was last saved; its levels' ids are in the player's progress
    Folio folio;
    const Node *needs; // the `requires` of the file that it came from, or NULL
} Book;

extern const DocumentKind book_kind;

// Begins a campaign whose one level is made from a battle. `mods` is the folder of the player's.
bool book_start(Book *book, const Catalog *catalog, const char *mods, const BattleDef *battle,
                Errors *errors);

// Reads a campaign's file. Unless that is the player's own, saving makes a new one.
bool book_open(Book *book, const Catalog *catalog, const char *mods, const char *path,
               Errors *errors);

// Gives one that has just been opened a name that no other has. It makes no step.
void book_name_copy(Book *book);

// Catches up with a save and with reloaded data. It makes no step.
void book_follow(Book *book, const Catalog *catalog);

static inline const Page *book_page(const Book *book, int index) {
    return book->contents.pages.items[index];
}

// How many levels stand so.
int book_count(const Book *book, Proof proof);

// Each of these makes a step. Those that can fail then change nothing.

// Adds a level that is made from a battle, at the end.
bool book_add(Book *book, const BattleDef *battle, Errors *errors);

// Replaces a level with an edited copy of its sheet; see document_changed and page_revise. Until it
// has been saved, its id follows its name.
bool book_revise(Book *book, int index, Sheet sheet, const char *gesture, Errors *errors);

// The same for a sheet that points at what will not last.
bool book_replace(Book *book, int index, Sheet sheet, const char *gesture, Errors *errors);

// Replaces a level with a sheet whose solution has just won, on the seed of its battle.
bool book_prove(Book *book, int index, Sheet sheet, Errors *errors);

// Adds a copy after a level.
bool book_duplicate(Book *book, int index, Errors *errors);

// Exchanges a level with the next.
void book_swap(Book *book, int index);

// It must not be the only one.
void book_remove(Book *book, int index);
