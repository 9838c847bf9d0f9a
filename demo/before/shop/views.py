from shop import orders


def show_order(request, db):
    try:
        return 200, dict(orders.find_order(db, request.customer_id, request.order_id))
    except LookupError:
        return 404, "No such order"
