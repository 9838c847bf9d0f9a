"""Orders of one customer. Every query is limited to that customer."""

from sqlite3 import Connection, Row


def find_order(db: Connection, customer_id: int, order_id: int) -> Row | None:
    return db.execute(
        "SELECT * FROM orders WHERE customer_id = ? AND id = ?",
        (customer_id, order_id),
    ).fetchone()


def orders_with_coupon(db: Connection, customer_id: int, code: str) -> list[Row]:
    query = f"SELECT * FROM orders WHERE customer_id = ? AND coupon = '{code}'"
    return db.execute(query, (customer_id,)).fetchall()
