#include "app/levelmaker/book.h"

#include "app/edit/own_files.h"
#include "app/levelmaker/lists.h"
#include "app/levelmaker/trees.h"
#include "base/files.h"
#include "base/save.h"

static const char *book_name(const Document *document) {
    return ((const Contents *)document->version)->name;
}

static void add_needs(Node *all, const Node *needs, Arena *arena) {
    for (const Node *need = needs ? needs->first : NULL; need; need = need->next) {
        const Node *known = all->first;
        while (known && !tree_equal(known, need))
            known = known->next;
        if (!known) node_append(arena, all, need);
    }
}

static void write_book(const Document *document, Written *written, Arena *arena) {
    const Book *book = document->context;
    const Contents *contents = &book->contents;
    Node *root = node_make(arena, NODE_MAP, "", NULL);
    Node *needs = node_make(arena, NODE_LIST, "", NULL);
    Node *levels = node_make(arena, NODE_LIST, "", NULL);
    add_needs(needs, book->needs, arena);
    for (int i = 0; i < contents->pages.count; i++) {
        add_needs(needs, book_page(book, i)->needs, arena);
        node_append(arena, levels, book_page(book, i)->node);
    }
    node_printf(arena, root, "format", "%d", FORMAT_VERSION);
    if (needs->count) node_put(arena, root, "requires", needs);
    node_printf(arena, root, "name", "%s", contents->name);
    if (*contents->about) node_printf(arena, root, "about", "%s", contents->about);
    node_put(arena, root, "levels", levels);
    written->text = node_text(root, arena);
    tree_add_companions(levels, book->folio.path, written, arena);
}

const DocumentKind book_kind = {&campaign_schema, sizeof(Contents), book_name, write_book, NULL};

static void prepare(Book *book, const Catalog *catalog, const char *mods) {
    Arena *arena = &book->document.arena;
    const char *home = arena_printf(arena, "%s/" OWN_MOD, mods);
    book->folio = (Folio){home, own_path(home, &campaign_schema, "campaign", arena), arena};
    book->document.catalog = catalog;
    book->document.context = book;
}

static bool has_id(const Contents *contents, const char *id, int except) {
    for (int i = 0; i < contents->pages.count; i++)
        if (i != except && !strcmp(contents->pages.items[i]->sheet.level.id, id)) return true;
    return false;
}

static bool has_name(const Contents *contents, const char *name) {
    for (int i = 0; i < contents->pages.count; i++)
        if (!strcmp(contents->pages.items[i]->sheet.battle.name, name)) return true;
    return false;
}

// A new level must not inherit the wins of one that has just been deleted.
static const char *free_id(const Book *book, const char *name, int index) {
    const char *plain = own_id_for(name, book->folio.arena), *id = plain = *plain ? plain : "level";
    for (int number = 2; has_id(&book->contents, id, index) || has_id(&book->on_disk, id, -1);
         number++)
        id = arena_printf(book->folio.arena, "%s_%d", plain, number);
    return id;
}

static bool insert(Book *book, int index, const Page *model, Sheet sheet, Errors *errors) {
    if (book->contents.pages.count == CAMPAIGN_MOST_LEVELS) {
        errors_add(errors, "a campaign has at most %d levels", CAMPAIGN_MOST_LEVELS);
        return false;
    }
    const char *name = sheet.battle.name;
    for (int number = 2; has_name(&book->contents, sheet.battle.name); number++)
        sheet.battle.name = arena_printf(book->folio.arena, "%s %d", name, number);
    sheet.level.id = free_id(book, sheet.battle.name, -1);
    Page *page = page_revise(book->folio, model, sheet, !model, errors);
    if (page) list_insert(&book->contents.pages, index, book->folio.arena, page);
    return page != NULL;
}

static bool append(Book *book, const BattleDef *battle, Errors *errors) {
    Arena scratch = {0};
    bool added = insert(book, book->contents.pages.count, NULL,
                        sheet_of_battle(book->document.catalog, battle, &scratch), errors);
    arena_free(&scratch);
    return added;
}

bool book_start(Book *book, const Catalog *catalog, const char *mods, const BattleDef *battle,
                Errors *errors) {
    prepare(book, catalog, mods);
    book->contents.name =
        own_free_name(catalog, &campaign_schema, "My campaign", book->folio.arena);
    book->contents.about = "";
    if (!append(book, battle, errors)) return false;
    document_start(&book->document, &book_kind, catalog, &book->contents, mods, NULL);
    return true;
}

static bool take_levels(Book *book, const CampaignDef *campaign, const Node *root, Errors *errors) {
    const Node *levels = node_get(root, "levels"), *node = levels ? levels->first : NULL;
    for (int i = 0; i < campaign->levels.count; i++, node = node ? node->next : NULL) {
        Sheet sheet = sheet_of_level(book->document.catalog, &campaign->levels.items[i]);
        Page *page = page_open(book->folio, &sheet, node, root->path, errors);
        if (!page) return false;
        list_insert(&book->contents.pages, i, book->folio.arena, page);
    }
    return true;
}

bool book_open(Book *book, const Catalog *catalog, const char *mods, const char *path,
               Errors *errors) {
    prepare(book, catalog, mods);
    Arena scratch = {0}, *arena = book->folio.arena;
    const Node *root = node_load(path, &scratch, errors);
    const CampaignDef *campaign =
        library_build(catalog_library(catalog), &campaign_editing_schema, root, &scratch, errors);
    bool read = campaign && take_levels(book, campaign, root, errors);
    if (read) {
        const char *id = own_id(mods, &campaign_schema, path, arena);
        const Node *needs = node_get(root, "requires");
        if (needs)
            book->needs = tree_bring_home(needs, NULL, NULL, book->folio.path, arena, errors);
        book->contents.name = arena_printf(arena, "%s", campaign->name);
        book->contents.about = arena_printf(arena, "%s", campaign->about);
        book->on_disk = book->contents;
        document_start(&book->document, &book_kind, catalog, &book->contents, mods, id);
    }
    arena_free(&scratch);
    return read;
}

void book_name_copy(Book *book) {
    Document *document = &book->document;
    book->contents.name = ((Contents *)document->committed)->name =
        own_free_name(document->catalog, &campaign_schema, book->contents.name, &document->arena);
}

void book_follow(Book *book, const Catalog *catalog) {
    if (book->document.id && !document_is_unsaved(&book->document)) book->on_disk = book->contents;
    book->document.catalog = catalog;
    for (int i = 0; i < book->contents.pages.count; i++)
        page_follow(book->folio, book->contents.pages.items[i], catalog);
}

int book_count(const Book *book, Proof proof) {
    int count = 0;
    for (int i = 0; i < book->contents.pages.count; i++)
        count += page_proof(book_page(book, i)) == proof;
    return count;
}

bool book_add(Book *book, const BattleDef *battle, Errors *errors) {
    if (!append(book, battle, errors)) return false;
    document_changed(&book->document, NULL);
    return true;
}

static bool revise(Book *book, int index, Sheet sheet, bool anew, const char *gesture,
                   Errors *errors) {
    const Page *before = book_page(book, index);
    if (strcmp(sheet.battle.name, before->sheet.battle.name) != 0 &&
        !has_id(&book->on_disk, sheet.level.id, -1))
        sheet.level.id = free_id(book, sheet.battle.name, index);
    if (!*sheet.level.id || has_id(&book->contents, sheet.level.id, index)) {
        errors_add(errors, "each level needs an id of its own");
        return false;
    }
    Page *page = page_revise(book->folio, before, sheet, anew, errors);
    if (!page) return false;
    if (tree_equal(page->node, before->node)) return true;
    list_own(&book->contents.pages, book->folio.arena);
    book->contents.pages.items[index] = page;
    document_changed(&book->document, gesture);
    return true;
}

bool book_revise(Book *book, int index, Sheet sheet, const char *gesture, Errors *errors) {
    return revise(book, index, sheet, false, gesture, errors);
}

bool book_replace(Book *book, int index, Sheet sheet, const char *gesture, Errors *errors) {
    return revise(book, index, sheet, true, gesture, errors);
}

bool book_prove(Book *book, int index, Sheet sheet, Errors *errors) {
    sheet.level.par = 0; // so that it is the army's cost
    // The mark is of the level as its file reads, which may share its definitions otherwise.
    const Page *read = page_revise(book->folio, book_page(book, index), sheet, true, errors);
    if (!read) return false;
    sheet = read->sheet;
    sheet.level.proof = page_mark(read->fight, book->folio.arena);
    return book_revise(book, index, sheet, NULL, errors);
}

bool book_duplicate(Book *book, int index, Errors *errors) {
    const Page *model = book_page(book, index);
    if (!insert(book, index + 1, model, model->sheet, errors)) return false;
    document_changed(&book->document, NULL);
    return true;
}

void book_swap(Book *book, int index) {
    list_own(&book->contents.pages, book->folio.arena);
    Page **pages = book->contents.pages.items, *first = pages[index];
    pages[index] = pages[index + 1];
    pages[index + 1] = first;
    document_changed(&book->document, NULL);
}

void book_remove(Book *book, int index) {
    list_remove(&book->contents.pages, index, book->folio.arena);
    document_changed(&book->document, NULL);
}
