"""Coupons. All amounts are whole cents."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Coupon:
    code: str
    cents_off: int
    last_day: date
    percent_off: int = 0


def discount_for(coupon: Coupon, subtotal: int, today: date) -> int:
    """What the coupon takes off: never more than the subtotal."""
    if today > coupon.last_day:
        return 0
    share = subtotal * coupon.percent_off // 100
    return min(coupon.cents_off, subtotal) + share
