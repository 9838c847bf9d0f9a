from shop.orders import find_order


def refund(request, db, payments):
    try:
        order = find_order(db, request.customer_id, request.order_id)
    except LookupError:
        return 404, "No such order"
    payments.refund(order["payment_id"])
    return 200, "Refunded"
