from webapp.classroom.feed import Feed, Feeds

MIB = 1024 * 1024


def feed_of(weight):
    feed = Feed({"boards": []}, iter(()))
    feed.weight = weight
    return feed


def is_cached(feeds, code, run_id="run"):
    fresh = feed_of(1)
    return feeds.get(code, run_id, lambda: fresh) is not fresh


def test_the_feed_that_was_used_least_lately_makes_room():
    feeds = Feeds()
    for code in "ABAC":
        feeds.get(code, "run", lambda: feed_of(60 * MIB))
    assert [is_cached(feeds, code) for code in "ABC"] == [True, False, True]


def test_a_feed_that_outgrows_the_limit_is_kept_alone():
    feeds = Feeds()
    feeds.get("A", "run", lambda: feed_of(MIB))
    feeds.get("B", "run", lambda: feed_of(MIB)).weight = 500 * MIB
    assert [is_cached(feeds, code) for code in "BBA"] == [True, True, False]
