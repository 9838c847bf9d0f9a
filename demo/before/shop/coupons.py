"""Coupons. All amounts are whole cents."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Coupon:
    code: str
    cents_off: int
    last_day: date


def discount_for(coupon: Coupon, subtotal: int, today: date) -> int:
    """What the coupon takes off: never more than the subtotal."""
    if today > coupon.last_day:
        return 0
    return min(coupon.cents_off, subtotal)
