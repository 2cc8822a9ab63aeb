"""A league's news."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.guests import viewer
from accounts.notices.news import note_visit
from leagues.selectors.posts import public_posts
from leagues.views.shortcuts import visible_league

POSTS_A_PAGE = 10


@require_safe
def posts(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = visible_league(request, league_id)
    page = Paginator(
        public_posts(league).exclude(announcement__is_pinned=True), POSTS_A_PAGE
    ).get_page(request.GET.get("page"))
    return render(request, "leagues/posts/posts.html", {"league": league, "page": page})


@require_safe
def post(request: HttpRequest, league_id: UUID, post_id: int) -> HttpResponse:
    league = visible_league(request, league_id)
    post = get_object_or_404(public_posts(league), pk=post_id)
    if user := viewer(request):
        note_visit(user, request.path)
    return render(request, "leagues/posts/post.html", {"league": league, "post": post})
